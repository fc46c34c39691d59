import { asIssue } from '../../../params';
import { msg } from '../../../language/words';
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
      context.addIssue({
        code: 'custom',
        path: ['players'],
        message: asIssue(
          msg('This goal needs {fewest, plural, one {# player} other {# players}} or more.', { fewest }),
        ),
      });
  },
  { when: ({ issues }) => issues.length === 0 },
);
