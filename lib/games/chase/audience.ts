import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { idAt, placeOf } from '../../room/people/roster';
import { LETTERS, type Letter } from './board';
import { outcomeOf } from './standing';
import { amend, isIn, type Audience, type Chase, type ChaseIn, type HeadToHead, type Poll } from './state';

// Whoever is not at the table plays along with the Head to Head's questions.

type Board = ChaseIn<'headToHead'>;

export const NEW_POLL: Poll = { votes: '', closed: false };
export const NO_AUDIENCE: Audience = { right: [], from: [], chaser: [] };

const NO_VOTE = '-';

export const voteOf = ({ votes }: Poll, id: PersonId): Letter | null =>
  LETTERS.find((letter) => letter === votes[placeOf(id)]) ?? null;

export function withVotes(state: Chase, sent: ReadonlyMap<PersonId, unknown>): Chase {
  if (!isIn(state, 'headToHead')) return state;
  const votes: (string | undefined)[] = [...state.round.poll.votes];
  for (const [id, letter] of sent) votes[placeOf(id)] = letter as Letter;
  return amend(state, { poll: { ...state.round.poll, votes: Array.from(votes, (vote) => vote ?? NO_VOTE).join('') } });
}

/** It outlasts the locking in, so that two quick players do not shut the room out. */
export const isVoting = (round: HeadToHead): boolean =>
  'answers' in round.turn && !round.poll.closed && !outcomeOf(round);

export function splitOf({ votes }: Poll): Record<Letter, number> {
  const count = (letter: Letter) => votes.split(letter).length - 1;
  return { A: count('A'), B: count('B'), C: count('C') };
}

export const turnoutOf = ({ votes }: Poll): number => votes.replaceAll(NO_VOTE, '').length;

/** A contestant who has played along is marked on what they locked in. */
const wasRight = ({ contestant, poll, turn }: HeadToHead, at: number, contestantRight: boolean): boolean =>
  idAt(at) === contestant ? contestantRight : poll.votes[at] === turn.correct;

/** Counts the question, as its answer is revealed. */
export function markVotes(state: Board, contestantRight: boolean, chaserRight: boolean): Board {
  const { audience, round } = state;
  const { votes } = round.poll;
  const length = Math.max(votes.length, audience.from.length);
  const question = audience.chaser.length + 1;
  const from = Array.from({ length }, (_, at) => audience.from[at] || (voteOf(round.poll, idAt(at)) ? question : 0));
  const right = from.map(
    (first, at) => (audience.right[at] ?? 0) + Number(first > 0 && wasRight(round, at, contestantRight)),
  );
  const chaser = [...audience.chaser, (audience.chaser.at(-1) ?? 0) + Number(chaserRight)];
  return { ...state, audience: { right, from, chaser } };
}

/** Takes back what `markVotes` counted. */
export function unmarkVotes(state: Board, contestantRight: boolean): Board {
  const { audience, round } = state;
  const right = audience.right.map(
    (count, at) => count - Number(Boolean(audience.from[at]) && wasRight(round, at, contestantRight)),
  );
  const from = audience.from.map((first) => (first === audience.chaser.length ? 0 : first));
  return { ...state, audience: { right, from, chaser: audience.chaser.slice(0, -1) } };
}

/** For a Head to Head that is to be played again: none of its questions counts. */
export const unmarkRound = (state: Chase): Chase =>
  isIn(state, 'headToHead') ? { ...state, audience: state.round.audienceBefore } : state;

/** The Chaser's answer may be known only after the question has been counted. */
export function markChaser(state: Board, isRight: boolean): Board {
  const { chaser } = state.audience;
  const marks = chaser.length === 0 ? chaser : chaser.with(-1, (chaser.at(-2) ?? 0) + Number(isRight));
  return { ...state, audience: { ...state.audience, chaser: marks } };
}

/** How someone and the Chaser have done on the same questions: all those since that person's first vote. */
export function tallyOf({ right, from, chaser }: Audience, id: PersonId) {
  const first = from[placeOf(id)];
  if (!first) return null;
  return {
    right: right[placeOf(id)] ?? 0,
    asked: chaser.length - first + 1,
    chaser: (chaser.at(-1) ?? 0) - (chaser[first - 2] ?? 0),
  };
}

/** Null if nobody played along. Most right answers come first, so a lucky latecomer does not top the list. */
export function honoursOf({ audience }: Chase, cast: Cast, most: number) {
  const played = audience.from.flatMap((_, place) => {
    const id = idAt(place);
    const tally = cast.isHere(id) && tallyOf(audience, id);
    return tally ? [{ id, ...tally }] : [];
  });
  if (played.length === 0) return null;
  const ranked = played.toSorted((a, b) => b.right - a.right || a.chaser - b.chaser);
  const winners = ranked.filter(({ right, chaser }) => right > chaser);
  return {
    played: played.length,
    beat: winners.length,
    level: played.filter(({ right, chaser }) => right === chaser).length,
    asked: audience.chaser.length,
    chaser: audience.chaser.at(-1) ?? 0,
    /** The best of those who beat the Chaser, or if none did, of everyone. */
    best: (winners.length > 0 ? winners : ranked).slice(0, most).map((one) => ({ ...one, name: cast.name(one.id) })),
  };
}

/** The closing outlives an undo within its question, since the room has seen what was revealed. So do the votes it counted. */
export function keepVotes(restored: Chase, present: Chase): Chase {
  if (!isIn(restored, 'headToHead') || !isIn(present, 'headToHead')) return restored;
  const { votes, closed } = present.round.poll;
  return amend(restored, { poll: { votes, closed: closed || restored.round.poll.closed } });
}

export function forgetAudience(state: Chase): Chase {
  const blank = isIn(state, 'headToHead')
    ? amend(state, { poll: { ...state.round.poll, votes: '' }, audienceBefore: NO_AUDIENCE })
    : state;
  return { ...blank, audience: NO_AUDIENCE };
}
