import { createHash } from 'node:crypto';
import { msg } from '@/lib/language/words';
import { MAX_QUESTIONS_PER_FILE } from '@/lib/questions/import/rows';
import type { Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';

// What an edit makes of a pack's questions.

export const CHANGED = new Refusal(
  'too-late',
  msg('The pack has changed since this question was opened. Find it again.'),
);

const GONE = new Refusal(
  'too-late',
  msg('That question has just been changed, moved or deleted elsewhere. Find it again.'),
);

/** Names a question by all that is in it, since places shift. */
export const digestOf = (question: Question): string =>
  createHash('sha256').update(JSON.stringify(question)).digest('base64url').slice(0, 16);

export interface Target {
  /** From 0. */
  place: number;
  /** Its digest. With this it is found wherever it has got to. */
  was?: string;
}

export function locate(questions: readonly Question[], { place, was }: Target): number | Refusal {
  if (was === undefined)
    return place in questions
      ? place
      : new Refusal('bad-params', msg('The pack has no question {place}, counting from 0.', { place }));
  const isIt = (question: Question | undefined) => question !== undefined && digestOf(question) === was;
  const found = isIt(questions[place]) ? place : questions.findIndex(isIt);
  return found < 0 ? GONE : found;
}

/** Replaces the question at a place, deletes it with null, or with no place adds one. */
export interface Edit extends Partial<Target> {
  question: Question | null;
  /** For one that is added. Left out, it goes at the end. */
  before?: number;
  /** One that is in the pack already is not added again, so that a save can be retried. */
  once?: boolean;
  /** Refuses the edit if the pack has changed in any way since. */
  revision?: number;
}

export function edited(questions: readonly Question[], edit: Edit): readonly Question[] | Refusal {
  const { place, was, question, before = questions.length, once } = edit;
  const added = question ? [question] : [];
  const isThere = () => questions.some((one) => one.text === question?.text && digestOf(one) === digestOf(question));
  if (place === undefined) {
    if (once && isThere()) return questions;
    if (questions.length >= MAX_QUESTIONS_PER_FILE)
      return new Refusal('too-large', msg('The pack is full. Start another.'));
    return questions.toSpliced(before, 0, ...added);
  }
  const found = locate(questions, { place, was });
  // The first try was saved, and only its answer was lost.
  if (found === GONE && isThere()) return questions;
  return found instanceof Refusal ? found : questions.toSpliced(found, 1, ...added);
}

/** `to` is its place afterwards. */
export function reordered(questions: readonly Question[], target: Target, to: number): readonly Question[] | Refusal {
  const from = locate(questions, target);
  return from instanceof Refusal
    ? from
    : questions.toSpliced(from, 1).toSpliced(to, 0, ...questions.slice(from, from + 1));
}
