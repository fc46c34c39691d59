import { msg, type Phrase, type Words } from '../language/words';
import { FIELDS_OF, findKindFlaw } from './kinds';
import { canCut } from './options';
import {
  isMultipleChoice,
  kindOf,
  MAX_ANSWER_LENGTH,
  MAX_CATEGORY_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_OPTION_LENGTH,
  MAX_QUESTION_LENGTH,
  SHORT_ANSWER_LENGTH,
  type Question,
} from './question';
import { fold, letterFor, quote, tidy } from './import/rows';

const SPREADSHEET_ERROR = /^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|DIV\/0|ERROR|SPILL)!)$/;

/** What is wrong with the words themselves, whichever option turns out to be right. */
export function findFlaw(question: Question): Phrase | undefined {
  const { text, answer, options = [], accepted = [], explanation = '', category = '', note = '' } = question;
  if (!text) return msg('The question is missing.');
  if (!answer && FIELDS_OF[kindOf(question)].includes('answer')) return msg('The answer is missing.');
  const cells = [text, answer, ...options, ...accepted];
  const most = options.length > 0 ? MAX_OPTION_LENGTH : MAX_ANSWER_LENGTH;
  const long = (options.length > 0 ? options : [answer, ...accepted]).find((cell) => lengthOver(cell, most));
  const error = cells.find((cell) => SPREADSHEET_ERROR.test(cell));
  if (error) return msg('A cell holds the spreadsheet error {error}.', { error });
  if (cells.some((cell) => cell.includes('\ufffd')))
    return msg('A character is unreadable. Save the file as CSV UTF-8.');
  const longOne = (text: string) =>
    options.length > 0
      ? msg('The option {option}', { option: quote(text) })
      : msg('The answer {answer}', { answer: quote(text) });
  return (
    tooLong(msg('The question'), text, MAX_QUESTION_LENGTH) ??
    (long ? tooLong(longOne(long), long, most) : undefined) ??
    tooLong(msg('The category'), category, MAX_CATEGORY_LENGTH) ??
    tooLong(msg('The explanation'), explanation, MAX_QUESTION_LENGTH) ??
    tooLong(msg('The note'), note, MAX_NOTE_LENGTH) ??
    findOptionFlaw(options)
  );
}

/** What the host should know of a question that can be played as it is. */
export function findWarning({ answer, options }: Question): Phrase | undefined {
  const length = Math.max(...(options ?? [answer]).map((one) => lengthOver(one, SHORT_ANSWER_LENGTH) ?? 0));
  if (length === 0) return undefined;
  return options
    ? msg(
        'An option has {length, plural, one {# character} other {# characters}}, so it will be small on the display.',
        { length },
      )
    : msg(
        'The answer has {length, plural, one {# character} other {# characters}}, so it will be small on the display, and a phone types up to {most}.',
        { length, most: SHORT_ANSWER_LENGTH },
      );
}

function findOptionFlaw(options: string[]): Phrase | undefined {
  if (options.includes(''))
    return msg('Option {letter} is missing. Fill it in, or close the gap.', { letter: letterFor(options.indexOf('')) });
  if (options.length === 1) return msg('There is only one option. Give two or more, or none for a short answer.');
  const folded = options.map(fold);
  const twin = options.find((option, place) => folded.indexOf(fold(option)) < place);
  return twin ? msg('The option {option} appears twice.', { option: quote(twin) }) : undefined;
}

/** What is wrong with a question once its right answer is known. */
export function findAnswerFlaw(question: Question): Phrase | undefined {
  const flaw = findKindFlaw(question);
  if (flaw || !isMultipleChoice(question) || canCut(question.answer, question.options ?? [])) return flaw;
  return msg('The options name one another, so they cannot be cut to three. Write them out in full, or keep three.');
}

/** A typed question as an import would give it, or why an import would refuse it. Export keeps such a one exactly. */
export function checkQuestion(draft: Question): Question | Phrase {
  const question = withoutBlanks({
    ...draft,
    text: tidy(draft.text),
    answer: tidy(draft.answer),
    options: draft.options?.map(tidy),
    rightOptions: draft.rightOptions?.map(tidy),
    accepted: draft.accepted?.map(tidy).filter(Boolean),
    explanation: tidy(draft.explanation),
    category: tidy(draft.category),
    note: tidy(draft.note),
  });
  return findFlaw(question) ?? findAnswerFlaw(question) ?? question;
}

const OPTIONAL = [
  ...(['kind', 'options', 'rightOptions', 'accepted', 'margin', 'points', 'seconds'] as const),
  ...(['explanation', 'category', 'difficulty', 'note', 'media'] as const),
];

/** With a question's own fields alone, and none that is empty. */
export function withoutBlanks(draft: Question): Question {
  const question: Question = { text: draft.text, answer: draft.answer };
  for (const field of OPTIONAL) {
    const value = draft[field];
    if (Array.isArray(value) ? value.length > 0 : value || value === 0) Object.assign(question, { [field]: value });
  }
  return question;
}

/** In characters, where that is over the limit. */
function lengthOver(text: string, limit: number): number | undefined {
  const length = text.length > limit ? text.replace(/[\udc00-\udfff]/g, '').length : 0;
  return length > limit ? length : undefined;
}

function tooLong(subject: Words, text: string, limit: number): Phrase | undefined {
  const length = lengthOver(text, limit);
  return length
    ? msg(
        '{subject} has {length, plural, one {{length} character} other {{length} characters}}, and the limit is {limit}.',
        { subject, length, limit },
      )
    : undefined;
}
