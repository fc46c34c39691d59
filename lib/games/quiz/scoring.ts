import type { Cast } from '../../engine/game';
import { whoIs, type Side } from '../../engine/sides';
import { memo } from '../../memo';
import { ranked, tidyPoints } from '../../room/scores/ranking';
import { answersTo, sidesOf, type Counted } from './answers';
import { sharesIn, type Share } from './shares';
import type { Asked, Given, Mark, Quiz } from './state';

/** With speed on, a point is a thousand, so that every fraction of a second shows. */
const SPEED_SCALE = 1000;

export interface Outcome extends Counted {
  /** `part` is some of several or of an order. Null in a poll. */
  mark: Mark | 'part' | 'check' | null;
  points: number;
}

/** The most that it can earn. */
export function worthOf({ settings }: Quiz, { question, voided }: Asked): number {
  const points = voided || question.kind === 'poll' ? 0 : (question.points ?? settings.points);
  return points * (settings.speed ? SPEED_SCALE : 1);
}

function pointsFor(state: Quiz, asked: Asked, { took }: Given, share: Share): number {
  const { speed, penalty } = state.settings;
  const worth = worthOf(state, asked);
  if (typeof share !== 'number' || worth === 0) return 0;
  if (share === 0) return tidyPoints(-penalty * (speed ? SPEED_SCALE : 1));
  if (!speed) return tidyPoints(worth * share);
  return Math.round(worth * share * (asked.allowed ? 1 - took / (2 * asked.allowed) : 1));
}

function markOf({ question }: Asked, share: Share): Outcome['mark'] {
  if (typeof share !== 'number') return share;
  return share === 1 ? 'right' : share === 0 ? 'wrong' : question.kind ? 'part' : 'half';
}

const outcomes = memo<ReadonlyMap<Side, Outcome>>();

/** Of the sides that answered. */
export function outcomesOf(state: Quiz, asked: Asked, cast: Cast): ReadonlyMap<Side, Outcome> {
  const answers = answersTo(state, asked, cast);
  return outcomes(asked, [answers, state.settings], () => {
    const shareOf = sharesIn(state, asked, cast);
    return new Map(
      answers.map(({ given, by }) => {
        const share = shareOf(given);
        return [given.side, { given, by, mark: markOf(asked, share), points: pointsFor(state, asked, given, share) }];
      }),
    );
  });
}

export interface Standing {
  side: Side;
  score: number;
  place: number;
}

/** After the first so many questions. Best first. */
export function standingsAfter(state: Quiz, count: number, cast: Cast): Standing[] {
  const all = state.asked.slice(0, count).map((asked) => outcomesOf(state, asked, cast));
  const scoreOf = (side: Side) => tidyPoints(all.reduce((sum, one) => sum + (one.get(side)?.points ?? 0), 0));
  return ranked(
    sidesOf(state, cast).map((side) => ({ side, score: scoreOf(side) })),
    ({ score }) => score,
  );
}

const current = memo<ReadonlyMap<Side, Standing>>();

/** Only revealed questions count, so that no score gives an answer away. Best first. */
export const standingsOf = (state: Quiz, cast: Cast): ReadonlyMap<Side, Standing> =>
  current(state, [cast], () => new Map(standingsAfter(state, state.revealed, cast).map((one) => [one.side, one])));

/** Where nobody scored, nobody wins. */
export const winnersOf = (state: Quiz, cast: Cast): Standing[] =>
  [...standingsOf(state, cast).values()].filter(({ place, score }) => place === 1 && score > 0);

export const result = (state: Quiz, cast: Cast) => ({
  finishers: [...standingsOf(state, cast).values()].map(({ side, score }) => ({ who: whoIs(state, side), score })),
});
