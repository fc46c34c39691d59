import { msg } from '../../../language/words';
import type { Random } from '../../../random';
import type { Advice } from '../move';
import { armiesIn, best, holdingsOf, threatTo, type Board, type Spot } from './board';
import { enlist, type Levy } from './moves';
import { withLevy } from './plan';

// Choices that are made unseen. Chance has a part in each, or anyone could work them out from the map.

/** Hands out the starting armies in a few lots, each where `choose` would put a single one. */
export function inLots(reserve: number, most: number, choose: () => Spot | undefined, random: Random): Levy {
  const levy: Levy = new Map();
  for (let left = reserve; left > 0;) {
    const spot = withLevy(levy, choose);
    if (!spot) throw new Error('There is nowhere to put an army.');
    const armies = Math.min(left, 1 + Math.floor(random() * most));
    enlist(levy, spot, armies);
    left -= armies;
  }
  return levy;
}

/** A large force, with friends around it and no larger enemy. */
export function capitalFor(board: Board, random: Random): Spot | undefined {
  const friends = ({ near }: Spot) => armiesIn(near.filter(({ owner }) => owner === board.me));
  return best(holdingsOf(board, board.me), (spot) => spot.armies + (friends(spot) - threatTo(spot)) / 4 + 4 * random());
}

export const deployTogether = (levy: Levy): Advice => ({
  action: 'risk.deployTogether',
  params: { armies: Object.fromEntries([...levy].map(([{ id }, armies]) => [id, armies])) },
  why: msg('Nobody sees them until everyone has placed.'),
});

export function chooseCapital(spot: Spot | undefined): Advice {
  if (!spot) throw new Error('There is nowhere to put a capital.');
  return {
    action: 'risk.chooseCapital',
    params: { territory: spot.id },
    why: msg('Nobody sees it until all have chosen.'),
  };
}
