import { msg, type Phrase, type Words } from '../language/words';
import { readNumber } from '../marking/read-number';
import { quote } from './import/rows';
import {
  kindOf,
  MAX_ACCEPTED,
  MAX_PHONE_OPTIONS,
  POINTS,
  SECONDS,
  type Difficulty,
  type Kind,
  type Question,
} from './question';

// What each kind of question has to have, and may have.

export const KIND_NAMES: Record<Kind, Words> = {
  choice: msg('Multiple choice'),
  several: msg('Several right answers'),
  typed: msg('Short answer'),
  number: msg('Number'),
  order: msg('Put in order'),
  poll: msg('Poll'),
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

const STRAYS: Record<Own, (kind: Words) => Phrase> = {
  answer: (kind) => msg('A question of the kind “{kind}” has no single answer.', { kind }),
  options: (kind) => msg('A question of the kind “{kind}” has no options.', { kind }),
  rightOptions: (kind) => msg('A question of the kind “{kind}” has no list of right options.', { kind }),
  accepted: (kind) => msg('A question of the kind “{kind}” has no other accepted answers.', { kind }),
  margin: (kind) => msg('A question of the kind “{kind}” has no margin.', { kind }),
};

function listing({ kind, options = [] }: Question, least: number): Phrase | false {
  const [count, most] = [options.length, MAX_PHONE_OPTIONS];
  if (count >= least && count <= most) return false;
  return kind === 'order'
    ? msg('It has {count, plural, one {# item} other {# items}} to put in order, and needs {least} to {most}.', {
        count,
        least,
        most,
      })
    : msg('It has {count, plural, one {# option} other {# options}}, and needs {least} to {most}.', {
        count,
        least,
        most,
      });
}

const notAmong = (answers: string[], options: string[] = []) => {
  const stray = answers.find((answer) => !options.includes(answer));
  return stray !== undefined && msg('The answer {answer} is not one of the options.', { answer: quote(stray) });
};

const FLAWS: Record<Kind, (question: Question) => Phrase | false> = {
  choice: ({ answer, options }) => notAmong([answer], options),
  several: (question) =>
    listing(question, 2) ||
    (question.rightOptions?.length
      ? notAmong(question.rightOptions, question.options)
      : msg('No option is marked as right.')),
  typed: ({ accepted = [] }) =>
    accepted.length > MAX_ACCEPTED &&
    msg(
      'It has {count, plural, one {# other accepted answer} other {# other accepted answers}}, and the limit is {most}.',
      { count: accepted.length, most: MAX_ACCEPTED },
    ),
  number: ({ answer, margin = 0 }) =>
    readNumber(answer) === null
      ? msg('The answer {answer} is not one number.', { answer: quote(answer) })
      : margin < 0 && msg('The margin is below 0.'),
  order: (question) => listing(question, 3),
  poll: (question) => listing(question, 2),
};

const outside = (value: number | undefined, { min, max }: typeof POINTS, step: number) =>
  value !== undefined && (value < min || value > max || value % step !== 0);

/** What keeps a question from being played as its kind. */
export function findKindFlaw(question: Question): Phrase | undefined {
  const kind = kindOf(question);
  const has = (field: Own) => question[field] !== undefined && question[field] !== '';
  const stray = (Object.keys(STRAYS) as Own[]).find((field) => has(field) && !FIELDS_OF[kind].includes(field));
  if (stray) return STRAYS[stray](KIND_NAMES[kind]);
  if (FIELDS_OF[kind].includes('answer') && !question.answer) return msg('The answer is missing.');
  if (outside(question.points, POINTS, 0.5))
    return msg('Points go from {min} to {max}, in halves.', { min: POINTS.min, max: POINTS.max });
  if (outside(question.seconds, SECONDS, 1))
    return msg('The time is {min} to {max} whole seconds.', { min: SECONDS.min, max: SECONDS.max });
  return FLAWS[kind](question) || undefined;
}

export const DIFFICULTY_NAMES: Record<Difficulty, Words> = {
  easy: msg('difficulty|easy'),
  medium: msg('difficulty|medium'),
  hard: msg('difficulty|hard'),
};
