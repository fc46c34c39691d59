import type { Cast } from '../../engine/game';
import { lexiconOfQuestion } from '../../marking/judge';
import { readNumber } from '../../marking/read-number';
import { memo } from '../../memo';
import { kindOf, type Kind } from '../../questions/question';
import { answersTo } from './answers';
import { lexiconFor, rightPlaces } from './asked';
import { groupsOf } from './groups';
import type { Asked, Given, Quiz } from './state';

// How much of a question's points an answer of each kind earns.

/** From 0 to 1. `check` waits for a look, and null is neither right nor wrong. */
export type Share = number | 'check' | null;

type Sharing = (state: Quiz, asked: Asked, cast: Cast) => (given: Given) => Share;

const picksOf = ({ answer }: Given) => (typeof answer === 'string' ? [] : answer);

const inPart = ({ settings }: Quiz, share: number) => (settings.partial ? Math.max(0, share) : Number(share === 1));

/** Each wrong pick cancels a right one, or ticking everything would score. */
const byPicks: Sharing = (state, asked) => {
  const right = rightPlaces(asked);
  const net = (given: Given) => picksOf(given).reduce((sum, place) => sum + (right.includes(place) ? 1 : -1), 0);
  return (given) => inPart(state, net(given) / right.length);
};

const byOrder: Sharing = (state, asked) => {
  const right = rightPlaces(asked);
  return (given) => inPart(state, picksOf(given).filter((place, at) => place === right[at]).length / right.length);
};

const guesses = memo<number>();

export const guessOf = (asked: Asked, given: Given, cast: Cast): number =>
  guesses(given, [asked.language], () => readNumber(String(given.answer), lexiconFor(asked, cast)) ?? 0);

/** A pack is checked in English, so that reading is there to fall back on. */
export function targetOf(asked: Asked, cast: Cast): number {
  const { question } = asked;
  return (
    readNumber(question.answer, lexiconOfQuestion(question, lexiconFor(asked, cast))) ??
    readNumber(question.answer) ??
    0
  );
}

const byNearness: Sharing = (state, asked, cast) => {
  const target = targetOf(asked, cast);
  // Rounded, so that 0.1 over and 0.1 under tie.
  const miss = (given: Given) => Number(Math.abs(guessOf(asked, given, cast) - target).toFixed(9));
  const within = asked.question.margin ?? Math.min(...answersTo(state, asked, cast).map(({ given }) => miss(given)));
  return (given) => Number(miss(given) <= within);
};

const OF_MARK = { right: 1, half: 0.5, wrong: 0, check: 'check' } as const;

const byGroup: Sharing = (state, asked, cast) => {
  const groups = groupsOf(state, asked, cast);
  const marks = new Map(groups.flatMap(({ members, mark }) => members.map(({ given }) => [given, mark])));
  return (given) => OF_MARK[marks.get(given) ?? 'wrong'];
};

const SHARINGS: Record<Kind, Sharing> = {
  choice: byPicks,
  several: byPicks,
  typed: byGroup,
  number: byNearness,
  order: byOrder,
  poll: () => () => null,
};

export const sharesIn: Sharing = (state, asked, cast) => SHARINGS[kindOf(asked.question)](state, asked, cast);
