import { z } from 'zod';
import type { Game } from '../../engine/game';
import { formatMoney } from '../../money';
import type { Highlight } from '../../room/ceremony/state';
import { countOf } from '../../words';
import type { ChaseCue } from './cues';
import { money } from './settings';
import { cashOf, outcomeOf } from './standing';
import { isIn, type Chase } from './state';

const seat = z.int().min(0).max(3);

/** What the history keeps of a contestant's round, which the state forgets as the next begins. */
export const entrySchema = z.union([
  z.strictObject({ seat, built: money }),
  z.strictObject({ seat, escapedBy: z.int().min(1).max(99) }),
]);

type Entry = z.infer<typeof entrySchema>;

export function entryOf(state: Chase): Entry | null {
  if (!isIn(state, 'cashBuilder', 'headToHead')) return null;
  const { round, contestants } = state;
  const seat = contestants.findIndex(({ id }) => id === round.contestant);
  if (round.phase === 'cashBuilder') return { seat, built: cashOf({ ...state, round }) };
  return outcomeOf(round) === 'home' ? { seat, escapedBy: round.steps.contestant - round.steps.chaser } : null;
}

function highlights({ contestants, settings, round, chaser }: Chase, history: unknown[]): Highlight[] {
  const cash = (amount: number) => formatMoney(amount, settings.currency);
  const own = contestants.flatMap(({ id: who, result }, place) => {
    // A round that was played again counts as it last went.
    const entries = (history as Entry[]).filter(({ seat }) => seat === place);
    const built = entries.findLast((entry) => 'built' in entry)?.built;
    const lead = result?.home && entries.findLast((entry) => 'escapedBy' in entry)?.escapedBy;
    const won = result?.home && result.amount > 0 && result.amount;
    return [
      lead && { title: 'Closest escape', who, detail: `Home by ${countOf(lead, 'step')}`, merit: -lead },
      built && { title: 'Best Cash Builder', who, detail: cash(built), merit: built },
      won && { title: 'Most brought home', who, detail: cash(won), merit: won },
    ].flatMap((one) => one || []);
  });
  if (round.phase !== 'result' || round.winner !== 'chaser' || round.clock.running) return own;
  const left = Math.ceil(round.clock.left / 1000);
  return [...own, { title: 'The catch', who: chaser, detail: `${countOf(left, 'second')} to spare`, merit: left }];
}

export const ceremony: Game<Chase>['ceremony'] = {
  walkOn: { role: 'chaser', cue: 'chaserReveal' satisfies ChaseCue, due: ({ round }) => round.phase !== 'cashBuilder' },
  highlights,
};
