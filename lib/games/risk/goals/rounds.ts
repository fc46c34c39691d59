import { msg } from '../../../language/words';
import type { Goal } from './goal';

export const rounds: Goal = {
  label: msg('goal|Set rounds'),
  title: (settings) =>
    msg('Most territories after {count, plural, one {# round} other {# rounds}}', { count: settings.rounds }),
  lastRound: (settings) => settings.rounds,
  tooLate: ({ settings, round }) => settings.rounds < round && msg('This is round {round} already.', { round }),
};
