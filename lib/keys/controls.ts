import { keyOf, msg, type Words } from '../language/words';
import type { Confirmation } from '../engine/action';
import type { Game } from '../engine/game';
import { isFor, tableOf } from '../engine/action-table';
import type { Say } from '../language/translator';

/** Something that a key can be bound to. */
export interface Control {
  id: string;
  label: Words;
  /** Its default keys. */
  keys: string[];
  /** The heading that it is listed under. */
  group: Words;
  /** The game that it belongs to, if any. */
  game?: string;
  /** Left out, everywhere. */
  scenes?: readonly string[];
  elsewhere?: Words;
  confirm?: Confirmation;
  /** It stands for another action, so views do not list it and only the server can refuse it. */
  unlisted?: boolean;
  /** It shares its default keys on purpose, and has them while the room follows a running order. */
  takesKeys?: boolean;
  borrowsKeys?: boolean;
  yieldsKeys?: string[];
}

/** These change one console's screen and nothing in the room, so they never reach the server. */
const CONSOLE_CONTROLS = [
  { id: 'console.help', label: msg('Help sheet'), keys: ['?'] },
  { id: 'console.search', label: msg('Search the actions'), keys: ['Mod+k'] },
  { id: 'console.secrets', label: msg('Hide or show everything secret'), keys: ['v'] },
  { id: 'console.menu', label: msg('Menu: new, save, load, quit'), keys: ['Shift+m'] },
  { id: 'console.save', label: msg('Save the game'), keys: ['Mod+s'] },
  { id: 'console.type', label: msg('Type in the game’s panel'), keys: ['/'] },
  { id: 'console.order', label: msg('Running order'), keys: ['Shift+o'] },
  { id: 'console.people', label: msg('People'), keys: ['p'] },
  { id: 'console.teams', label: msg('Teams'), keys: ['Shift+t'] },
  { id: 'console.names', label: msg('Names and photos'), keys: ['Shift+w'] },
  { id: 'console.jokers', label: msg('Jokers'), keys: ['Shift+j'] },
  { id: 'console.scores', label: msg('Results and standings'), keys: ['Shift+r'] },
  { id: 'console.settings', label: msg('Settings'), keys: ['s'] },
  { id: 'console.keys', label: msg('Change keys'), keys: ['k'] },
  { id: 'console.check', label: msg('Check before the show'), keys: [] },
  { id: 'console.remotes', label: msg('Set up a quizmaster’s tablet, a clicker or a Stream Deck'), keys: [] },
  { id: 'console.results', label: msg('Download the night’s results as CSV'), keys: [] },
  { id: 'console.display', label: msg('Open the display'), keys: ['d'] },
] as const;

export type ConsoleControl = (typeof CONSOLE_CONTROLS)[number]['id'];

export const isConsoleControl = (id: string): id is ConsoleControl =>
  CONSOLE_CONTROLS.some((control) => control.id === id);

export const ROOM = msg('Room');

function groupOf(game: Game | undefined, scenes: readonly string[] | undefined): Words {
  if (!game) return ROOM;
  const [round, ...others] = scenes?.map((scene) => game.scenes[scene.slice(game.id.length + 1)]?.round ?? '') ?? [];
  return round && others.every((other) => keyOf(other) === keyOf(round)) ? round : game.title;
}

/** The key handler, the help sheet, the bindings editor and the docs all read this one list. */
export function controlsOf(games: readonly Game[]): Control[] {
  const fromTable = tableOf(games)
    .rows.filter(({ pressable, action }) => pressable && isFor(action, 'operator'))
    .map(({ control, label, keys, elsewhere, action }) => {
      const game = games.find(({ id }) => control.startsWith(`${id}.`));
      const { scenes, confirm, takesKeys, borrowsKeys, yieldsKeys } = action;
      const place = { group: groupOf(game, scenes), game: game?.id, scenes, elsewhere };
      const sharing = { takesKeys, borrowsKeys, yieldsKeys };
      return { id: control, label, keys, ...place, confirm, ...sharing, unlisted: 'standsFor' in action };
    });
  return [
    ...fromTable,
    ...CONSOLE_CONTROLS.map((control) => ({ ...control, keys: [...control.keys], group: msg('Console') })),
  ];
}

export function byGroup(controls: readonly Control[], say: Say): [string, Control[]][] {
  const groups = new Set(controls.map(({ group }) => say(group)));
  return [...groups].map((name) => [name, controls.filter(({ group }) => say(group) === name)]);
}
