import type { Cast } from '../../../engine/game';
import { sideId, sideName } from '../../../engine/sides';
import { optionsOf, rightPlaces } from '../asked';
import { groupsOf, keyOf } from '../groups';
import { outcomesOf, type Outcome } from '../scoring';
import { guessOf, targetOf } from '../shares';
import type { Asked, Quiz } from '../state';

// How the room answered a question that has been revealed.

const MOST_NAMED = 5;
const MOST_GUESSES = 60;

/** For each option, how many picked it. In an order, how many had it in its right place. */
function splitOf(asked: Asked, outcomes: Outcome[]): number[] {
  const right = rightPlaces(asked);
  const has = (picks: number[], place: number) =>
    asked.shuffled ? picks.indexOf(place) === right.indexOf(place) : picks.includes(place);
  return optionsOf(asked).map(
    (_, place) => outcomes.filter(({ given: { answer } }) => typeof answer !== 'string' && has(answer, place)).length,
  );
}

/** Each value once, the nearest first. */
function lineOf(asked: Asked, outcomes: Outcome[], nameOf: (outcome: Outcome) => string, cast: Cast) {
  const target = targetOf(asked, cast);
  const guesses = new Map<number, { value: number; count: number; right: boolean; name: string }>();
  for (const outcome of outcomes) {
    const value = guessOf(asked, outcome.given, cast);
    const guess = guesses.get(value) ?? { value, count: 0, right: outcome.mark === 'right', name: nameOf(outcome) };
    guesses.set(value, { ...guess, count: guess.count + 1 });
  }
  const nearest = [...guesses.values()].sort((a, b) => Math.abs(a.value - target) - Math.abs(b.value - target));
  return { target, guesses: nearest.slice(0, MOST_GUESSES) };
}

export function tallyOf(state: Quiz, asked: Asked, cast: Cast) {
  const outcomes = [...outcomesOf(state, asked, cast).values()];
  const nameOf = ({ given }: Outcome) => sideName(state, given.side, cast);
  const count = (...marks: Outcome['mark'][]) => outcomes.filter(({ mark }) => marks.includes(mark)).length;
  const right = outcomes.filter(({ mark }) => mark === 'right').sort((a, b) => a.given.at - b.given.at);
  const picked = asked.picked.map((answer) => keyOf(asked, answer, cast));
  return {
    right: right.length,
    partly: count('half', 'part'),
    wrong: count('wrong'),
    /** The first to get it right. `took` is null without a clock. */
    first: right.slice(0, MOST_NAMED).map((one) => ({
      face: sideId(state, one.given.side, cast),
      name: nameOf(one),
      took: asked.allowed && one.given.took,
    })),
    split: splitOf(asked, outcomes),
    line: asked.question.kind === 'number' ? lineOf(asked, outcomes, nameOf, cast) : null,
    /** The typed answers that the host has picked. Nobody is named beside one. */
    picked: groupsOf(state, asked, cast).flatMap(({ key, mark, members }) =>
      picked.includes(key) ? { answer: asked.picked[picked.indexOf(key)] ?? '', mark, count: members.length } : [],
    ),
  };
}
