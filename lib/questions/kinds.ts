import { readNumber } from '../marking/read-number';
import { quote } from './import/rows';
import { kindOf, MAX_ACCEPTED, MAX_PHONE_OPTIONS, POINTS, SECONDS, type Kind, type Question } from './question';

// What each kind of question has to have, and may have.

export const KIND_NAMES: Record<Kind, string> = {
  choice: 'Multiple choice',
  several: 'Several right answers',
  typed: 'Short answer',
  number: 'Number',
  order: 'Put in order',
  poll: 'Poll',
};

type Own = 'answer' | 'options' | 'rightOptions' | 'accepted' | 'margin';

export const FIELDS_OF: Record<Kind, readonly Own[]> = {
  choice: ['answer', 'options'],
  several: ['options', 'rightOptions'],
  typed: ['answer', 'accepted'],
  number: ['answer', 'margin'],
  order: ['options'],
  poll: ['options'],
};

const FIELD_NAMES: Record<Own, string> = {
  answer: 'single answer',
  options: 'options',
  rightOptions: 'list of right options',
  accepted: 'other accepted answers',
  margin: 'margin',
};

function listing({ options = [] }: Question, least: number, what: string): string | false {
  const fits = options.length >= least && options.length <= MAX_PHONE_OPTIONS;
  return !fits && `It has ${options.length} ${what}, and needs ${least} to ${MAX_PHONE_OPTIONS}.`;
}

const notAmong = (answers: string[], options: string[] = []) => {
  const stray = answers.find((answer) => !options.includes(answer));
  return stray !== undefined && `The answer ${quote(stray)} is not one of the options.`;
};

const FLAWS: Record<Kind, (question: Question) => string | false> = {
  choice: ({ answer, options }) => notAmong([answer], options),
  several: (question) =>
    listing(question, 2, 'options') ||
    (question.rightOptions?.length
      ? notAmong(question.rightOptions, question.options)
      : 'No option is marked as right.'),
  typed: ({ accepted = [] }) =>
    accepted.length > MAX_ACCEPTED &&
    `It has ${accepted.length} other accepted answers, and the limit is ${MAX_ACCEPTED}.`,
  number: ({ answer, margin = 0 }) =>
    readNumber(answer) === null
      ? `The answer ${quote(answer)} is not one number.`
      : margin < 0 && 'The margin is below 0.',
  order: (question) => listing(question, 3, 'items to put in order'),
  poll: (question) => listing(question, 2, 'options'),
};

const outside = (value: number | undefined, { min, max }: typeof POINTS, step: number) =>
  value !== undefined && (value < min || value > max || value % step !== 0);

/** What keeps a question from being played as its kind. */
export function findKindFlaw(question: Question): string | undefined {
  const kind = kindOf(question);
  const has = (field: Own) => question[field] !== undefined && question[field] !== '';
  const stray = (Object.keys(FIELD_NAMES) as Own[]).find((field) => has(field) && !FIELDS_OF[kind].includes(field));
  if (stray) return `A question of the kind “${KIND_NAMES[kind]}” has no ${FIELD_NAMES[stray]}.`;
  if (FIELDS_OF[kind].includes('answer') && !question.answer) return 'The answer is missing.';
  if (outside(question.points, POINTS, 0.5)) return `Points go from ${POINTS.min} to ${POINTS.max}, in halves.`;
  if (outside(question.seconds, SECONDS, 1)) return `The time is ${SECONDS.min} to ${SECONDS.max} whole seconds.`;
  return FLAWS[kind](question) || undefined;
}
