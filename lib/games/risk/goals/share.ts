import { msg } from '../../../language/words';
import { TERRITORIES } from '../map';
import { heldBy } from '../position';
import type { Goal } from './goal';

/** 70% of the map, rounded up. */
const SHARE = Math.ceil(TERRITORIES.length * 0.7);

export const share: Goal = {
  label: msg('share of the world|70% of it'),
  title: () => msg('First to {count, plural, one {# territory} other {# territories}}', { count: SHARE }),
  task: () => ({ kind: 'territories', count: SHARE, armies: 1 }),
  tooLate: ({ players, land }) =>
    players.some((_, place) => heldBy(land, place).length >= SHARE) &&
    msg('Someone holds 70% of the map already. Set a last round instead.'),
};
