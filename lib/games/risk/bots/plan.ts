import type { Spot, Thrust } from './board';
import type { Levy, Purpose } from './moves';

export interface Plan {
  /** The judge's score, averaged over the ways that it can turn out. */
  value: number;
  /** Where the armies in hand go. */
  levy: Levy;
  /** The attack that it opens with, if any. */
  first?: Thrust;
  purpose?: Purpose;
}

/** Looks at the board with some armies added, and takes them off again. */
export function withLevy<T>(levy: Iterable<readonly [Spot, number]>, look: () => T): T {
  const before = Array.from(levy, ([spot, more]) => {
    const { armies } = spot;
    spot.armies += more;
    return { spot, armies };
  });
  const seen = look();
  for (const { spot, armies } of before.reverse()) spot.armies = armies;
  return seen;
}
