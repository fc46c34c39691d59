import { msg } from '@/lib/language/words';
import { readNumber } from '@/lib/marking/read-number';
import type { Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';

const AMOUNTS = {
  margin: msg('The margin has to be a number, or left empty.'),
  points: msg('What it is worth has to be a number, or left empty.'),
  seconds: msg('Its time has to be a number, or left empty.'),
};

type Amount = keyof typeof AMOUNTS;

/** A question as the editor holds it. What does not apply to its kind is kept, in case the kind is changed back. */
export interface Draft
  extends Omit<Question, 'answer' | 'options' | 'rightOptions' | 'accepted' | Amount>, Record<Amount, string> {
  /** With no kind, one makes a short-answer question, and more make options. */
  answers: string[];
  /** Places in `answers`. */
  right: number[];
  /** One to a line. */
  accepted: string;
}

export function draftOf(question: Question): Draft {
  const {
    answer,
    options = [answer],
    rightOptions = [answer],
    accepted = [],
    margin,
    points,
    seconds,
    ...rest
  } = question;
  return {
    ...rest,
    answers: options,
    right: options.flatMap((option, place) => (rightOptions.includes(option) ? place : [])),
    accepted: accepted.join('\n'),
    margin: String(margin ?? ''),
    points: String(points ?? ''),
    seconds: String(seconds ?? ''),
  };
}

export const BLANK: Draft = { ...draftOf({ text: '', answer: '' }), answers: ['', '', ''], right: [] };

/** Answers left blank are dropped. */
export const filledOf = ({ answers, right }: Draft): string[] =>
  answers.filter((answer, place) => answer.trim() !== '' || right.includes(place));

function answersOf(draft: Draft): Pick<Question, 'answer' | 'options' | 'rightOptions' | 'accepted'> | Refusal {
  const options = filledOf(draft);
  const marked = draft.answers.filter((_, place) => draft.right.includes(place));
  if (draft.kind === 'number') return { answer: draft.answers[0] ?? '' };
  if (draft.kind === 'several') return { answer: '', options, rightOptions: marked };
  if (draft.kind) return { answer: '', options };
  if (options.length < 2) return { answer: options[0] ?? '', accepted: draft.accepted.split('\n') };
  const [answer, another] = marked;
  return answer === undefined || another !== undefined
    ? new Refusal('bad-params', msg('Mark the right answer.'))
    : { answer, options };
}

export function questionOf(draft: Draft): Question | Refusal {
  const { text, kind, explanation, category, difficulty, note, media } = draft;
  const answers = answersOf(draft);
  if (answers instanceof Refusal) return answers;
  const question: Question = { text, kind, ...answers, explanation, category, difficulty, note, media };
  for (const name of Object.keys(AMOUNTS) as Amount[]) {
    if (!draft[name].trim() || (name === 'margin' && kind !== 'number')) continue;
    const value = readNumber(draft[name]);
    if (value === null) return new Refusal('bad-params', AMOUNTS[name]);
    question[name] = value;
  }
  return question;
}
