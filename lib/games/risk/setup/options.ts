import { goalOf } from '../goals';
import { optionsSchema, settingsFrom, type Options, type Settings } from '../settings';
import { PLAYERS } from '../sides';

// The options, as their goal constrains them.

export function rulesFrom(options: Options): Settings {
  const settings = settingsFrom(options);
  return { ...settings, ...goalOf({ settings }).imposes };
}

export const fewestFor = (options: Options): number =>
  goalOf({ settings: settingsFrom(options) }).fewest ?? PLAYERS.min;

export const playableOptions = optionsSchema.superRefine(
  (options, context) => {
    const fewest = fewestFor(options);
    if ((options.players ?? fewest) < fewest)
      context.addIssue({ code: 'custom', path: ['players'], message: `This goal needs ${fewest} players or more.` });
  },
  { when: ({ issues }) => issues.length === 0 },
);
