export type DialogName =
  | 'help'
  | 'check'
  | 'menu'
  | 'order'
  | 'settings'
  | 'questions'
  | 'people'
  | 'names'
  | 'teams'
  | 'jokers'
  | 'scores'
  | 'brand'
  | 'sound'
  | 'stream'
  | 'console'
  | 'keys'
  | 'remotes'
  | 'search';

/** The dialog that each of these controls opens. */
export const DIALOGS = {
  'console.help': 'help',
  'console.check': 'check',
  'console.menu': 'menu',
  'console.order': 'order',
  'console.people': 'people',
  'console.names': 'names',
  'console.teams': 'teams',
  'console.jokers': 'jokers',
  'console.scores': 'scores',
  'console.settings': 'settings',
  'console.keys': 'keys',
  'console.remotes': 'remotes',
  'console.search': 'search',
} as const;
