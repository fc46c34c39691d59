import { countOf } from '../../../words';
import type { Goal } from './goal';

export const rounds: Goal = {
  label: 'Set rounds',
  title: (settings) => `Most territories after ${countOf(settings.rounds, 'round')}`,
  lastRound: (settings) => settings.rounds,
  tooLate: ({ settings, round }) => settings.rounds < round && `This is round ${round} already.`,
};
