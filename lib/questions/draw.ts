import { msg, type Words } from '../language/words';
import { pick, shuffled, type Random } from '../random';
import type { Instant } from '../timing/time';
import { questionKey, type Library, type Question } from './question';

/** Whether a game can use this question now. `among` is all of the round's, asked or not, in their order. */
export type Fits = (question: Question, among: readonly Question[]) => boolean;

/** When a question was last asked in any room, or 0 if it is fresh. */
export const heardIn = (lastAsked: Library['lastAsked']) => (question: Question) =>
  lastAsked.get(questionKey(question)) ?? 0;

/** Once all have been heard, the draw is among this share of them: those heard longest ago. */
const OLDEST = 1 / 3;

/** At random: the fresh ones first, and then from among those heard longest ago. */
export function sampleOf(
  questions: readonly Question[],
  count: number,
  lastAsked: Library['lastAsked'],
  random: Random,
): Question[] {
  const times = questions.map(heardIn(lastAsked));
  const heard = (when: (at: Instant) => boolean) => questions.filter((_, place) => when(times[place] ?? 0));
  const fresh = heard((at) => at === 0);
  const short = count - fresh.length;
  if (short <= 0) return shuffled(fresh, random, count);
  const oldest = Math.max(short, Math.ceil((questions.length - fresh.length) * OLDEST));
  // Sorting bare numbers is much quicker than sorting the questions by them, and this runs at every draw.
  const latest = new Float64Array(times).sort()[fresh.length + oldest - 1] ?? Infinity;
  const stale = [...heard((at) => at > 0 && at < latest), ...heard((at) => at === latest)];
  return [...fresh, ...shuffled(stale.slice(0, oldest), random, short)];
}

export function drawFrom(questions: readonly Question[], lastAsked: Library['lastAsked'], random: Random) {
  // Taking a first draw that is fresh is as fair as drawing among the fresh, and spares going through them all.
  const drawn = questions.length > 0 ? pick(questions, random) : undefined;
  return drawn && heardIn(lastAsked)(drawn) > 0 ? sampleOf(questions, 1, lastAsked, random)[0] : drawn;
}

/** For a game that asks a set number: "7 of 10", or nothing. */
export const shortOf = ({ length }: readonly Question[], needed: number): Words[] =>
  length < needed ? [msg('{count} of {total}', { count: length, total: needed })] : [];
