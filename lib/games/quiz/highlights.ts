import { msg } from '../../language/words';
import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { whoIs, type Side } from '../../engine/sides';
import { type Highlight, type Mention } from '../../room/ceremony/state';
import { sidesOf } from './answers';
import { outcomesOf, worthOf, type Outcome } from './scoring';
import type { Quiz } from './state';

const SHORTEST_RUN = 3;

function longestRun(outcomes: (Outcome | undefined)[]): number {
  let [run, longest] = [0, 0];
  for (const outcome of outcomes) {
    run = outcome?.mark === 'right' ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

export function highlights(state: Quiz, _: unknown[], cast: Cast): Highlight<PersonId | Side>[] {
  const counted = state.asked.slice(0, state.revealed).filter((asked) => worthOf(state, asked) > 0);
  const columns = counted.map((asked) => outcomesOf(state, asked, cast));
  return sidesOf(state, cast).flatMap((side) => {
    const [who, own] = [whoIs(state, side), columns.map((column) => column.get(side))];
    const run = longestRun(own);
    // An answer that the host entered, or that had no clock, was not timed.
    const times = own.flatMap((one) => (one?.mark === 'right' && one.by !== null && one.given.took) || []);
    const took = Math.min(...times);
    return [
      times.length > 0 && { kind: 'quickest', who, figure: took, merit: -took },
      run >= SHORTEST_RUN && { kind: 'run', who, figure: run, merit: run },
    ].flatMap((one) => one || []);
  });
}

export const mentions: Record<string, Mention> = {
  quickest: {
    title: msg('Quickest answer'),
    detail: ({ figure }) => msg('{seconds, number, ::.0} s', { seconds: figure / 1000 }),
  },
  run: { title: msg('Longest run'), detail: ({ figure }) => msg('{count} right in a row', { count: figure }) },
};
