import { TERRITORIES } from '../map';
import { heldBy } from '../position';
import type { Goal } from './goal';

/** 70% of the map, rounded up. */
const SHARE = Math.ceil(TERRITORIES.length * 0.7);

export const share: Goal = {
  label: '70% of it',
  title: () => `First to ${SHARE} territories`,
  task: () => ({ kind: 'territories', count: SHARE, armies: 1 }),
  tooLate: ({ players, land }) =>
    players.some((_, place) => heldBy(land, place).length >= SHARE) &&
    'Someone holds 70% of the map already. Set a last round instead.',
};
