import { TERRITORIES } from '../map';
import { holdingsOf, type Board, type Power } from './board';
import { hopsTo, leastFor, PASSAGE, priceOf, quarryOf } from './quest';
import { TASK_WEIGHTS } from './values';

/** The part of a force that counts, by the borders in between. */
const REACH = TERRITORIES.map((_, between) => TASK_WEIGHTS.distant ** between);

/**
 * How near a side is to completing its task: its forces within reach, against those and what the rest would cost.
 * It is 1 only when the task is done, and 0 when none is known.
 */
export function nearnessOf(board: Board, power: Power): number {
  const { task } = power;
  if (!task) return 0;
  const quarry = quarryOf(board, power);
  const held = holdingsOf(board, power);
  const least = leastFor(power);
  let cost = priceOf(quarry);
  if (task.kind === 'territories' && least > 1)
    cost += TASK_WEIGHTS.thin * Math.max(0, task.count - held.filter(({ armies }) => armies >= least).length);
  if (cost === 0) return 1;
  if (task.kind !== 'territories') {
    // A whole continent is one journey, and each capital or straggler is another.
    const journeys = task.kind === 'continents' ? quarry.targets.filter(({ gate }) => gate) : quarry.targets;
    for (const target of journeys) cost += TASK_WEIGHTS.journey * PASSAGE * (hopsTo(target, held) - 1);
  }
  let force = power.muster;
  for (const spot of held) {
    if (spot.armies > least) force += (spot.armies - least) * (REACH[hopsTo(spot, quarry.targets) - 1] ?? 0);
  }
  return force / (force + cost);
}
