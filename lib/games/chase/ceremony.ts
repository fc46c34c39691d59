import { z } from 'zod';
import { msg } from '../../language/words';
import type { Game } from '../../engine/game';
import { moneyOf, POINTS } from '../../money';
import { type Highlight, type Mention } from '../../room/ceremony/state';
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
  const { currency } = settings;
  const own = contestants.flatMap(({ id: who, result }, place) => {
    // A round that was played again counts as it last went.
    const entries = (history as Entry[]).filter(({ seat }) => seat === place);
    const built = entries.findLast((entry) => 'built' in entry)?.built;
    const lead = result?.home && entries.findLast((entry) => 'escapedBy' in entry)?.escapedBy;
    const won = result?.home && result.amount > 0 && result.amount;
    return [
      lead && { kind: 'escape', who, figure: lead, merit: -lead },
      built && { kind: 'built', who, figure: built, currency, merit: built },
      won && { kind: 'won', who, figure: won, currency, merit: won },
    ].flatMap((one) => one || []);
  });
  if (round.phase !== 'result' || round.winner !== 'chaser' || round.clock.running) return own;
  const left = Math.ceil(round.clock.left / 1000);
  return [...own, { kind: 'catch', who: chaser, figure: left, merit: left }];
}

const cash: Mention['detail'] = ({ figure, currency = POINTS }) => moneyOf(figure, currency);

export const ceremony: Game<Chase>['ceremony'] = {
  walkOn: { role: 'chaser', cue: 'chaserReveal' satisfies ChaseCue, due: ({ round }) => round.phase !== 'cashBuilder' },
  highlights,
  mentions: {
    escape: {
      title: msg('Closest escape'),
      detail: ({ figure }) => msg('Home by {count, plural, one {# step} other {# steps}}', { count: figure }),
    },
    built: { title: msg('Best Cash Builder'), detail: cash },
    won: { title: msg('Most brought home'), detail: cash },
    catch: {
      title: msg('The catch'),
      detail: ({ figure }) => msg('{count, plural, one {# second} other {# seconds}} to spare', { count: figure }),
    },
  },
};
