import { msg, type Phrase } from '../../../language/words';
import { hasOneMark } from '../marks';
import { labelledOptions } from '../option-lists';
import { most, SAMPLE_ROWS } from '../rows';
import type { Candidate } from '../table';
import { asks, endsAsQuestion, wordCount } from '../wording';

// Layouts that we do not read, whose rows would each pass for a question. The rows together give them away.

interface Misfit {
  fits: (row: Candidate, at: number, rows: Candidate[]) => boolean;
  /** In fewer rows it may be chance. */
  least: number;
  fault: Phrase;
}

const isShort = ({ options, kind }: Candidate) => options.length === 0 && !kind;

const ABOUT_LETTERS =
  /\b(letters?|vitamins?|notes?|keys?|chords?|grades?|blood|symbols?|numerals?|alphabet|vowels?)\b/i;

function listsOptions({ text, answer }: Candidate): boolean {
  // "a) Lima b) Suva" answers a question in two parts.
  if (labelledOptions(answer)?.before === '') return !labelledOptions(text);
  const parts = answer.split(/ ?[;|] ?| \/ /);
  return parts.length > 2 && (hasOneMark(parts) || (/\?$/.test(text) && answer.includes(' / ')));
}

/** "Who sang this?" is rightly asked many times over, and so is a question with a file. */
function carriesOn(row: Candidate, above: Candidate | undefined): boolean {
  if (!above || !isShort(row) || !row.answer || row.answer === above.answer || row.files || row.media) return false;
  return !row.text || (row.text === above.text && / .*\?$/.test(row.text) && !/\b(this|these|it)\b/i.test(row.text));
}

const MAX_OPTIONS = 6;

const MISFITS: Misfit[] = [
  {
    fits: (row) => isShort(row) && /^[A-E]$/.test(row.answer) && !ABOUT_LETTERS.test(row.text),
    least: 2,
    fault: msg('The answer is a letter, but no options were found. Give the options, or the answer in words.'),
  },
  {
    fits: (row) => isShort(row) && listsOptions(row),
    least: 2,
    fault: msg(
      'The answer seems to be a list of options. Head them "Options", and name the right one or put * before it.',
    ),
  },
  {
    fits: (row, at, rows) =>
      (carriesOn(row, rows[at - 1]) || carriesOn(rows[at + 1] ?? row, row)) &&
      (!row.text || ![rows[at - MAX_OPTIONS], rows[at + MAX_OPTIONS]].some((far) => far?.text === row.text)),
    least: 4,
    fault: msg('The options seem to have a row each. Give each question one row, with its options side by side.'),
  },
  {
    fits: ({ options }) => options.length > 3 && options.some((option) => /^(in)?correct$/.test(option)),
    least: 1,
    fault: msg('The cells "correct" and "incorrect" are not read. Remove them, and put * before the right option.'),
  },
];

/** One row that is turned round, or has slipped a column, among others that are not. */
const BACKWARDS: Omit<Misfit, 'least'> = {
  fits: (row) =>
    endsAsQuestion(row.answer) &&
    isShort(row) &&
    !asks(row.text) &&
    wordCount(row.text) < Math.min(wordCount(row.answer), 4),
  fault: msg('The question seems to be in the answer column.'),
};

export function withMisfits(candidates: Candidate[]): Candidate[] {
  const sample = candidates.slice(0, SAMPLE_ROWS);
  const usual = MISFITS.find(({ fits, least }) => {
    const fitting = sample.map(fits);
    return fitting.filter(Boolean).length >= least && most(fitting, Boolean);
  });
  const misfit = usual ?? (most(sample, ({ text }) => endsAsQuestion(text)) ? BACKWARDS : undefined);
  if (!misfit) return candidates;
  return candidates.map((row, at) =>
    misfit.fits(row, at, candidates) ? { ...row, fault: row.fault ?? misfit.fault } : row,
  );
}
