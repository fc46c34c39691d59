import { msg, type Words } from '../../../language/words';
import type { Doubt, Meaning } from '../corrections';
import { isDoubtfulLetter, optionMeant } from './right-answer';
import { quote } from '../rows';
import type { Candidate, Columns } from '../table';

const PLAIN = ['text', 'letter', 'numberFrom1', 'numberFrom0'] as const;
type Plain = (typeof PLAIN)[number] | 'oneIsTrue';

/** A row, and the option that each meaning would make right. */
type Readings = Record<Plain, string | undefined> & { candidate: Candidate };

/* eslint-disable showcaller/prose -- headings that the importer reads */
const WORDS: Record<Plain, { label: Words; heading: string }> = {
  text: { label: msg('The option’s own text'), heading: 'Answer (text)' },
  letter: { label: msg('The option’s letter'), heading: 'Answer (letter)' },
  numberFrom1: { label: msg('The option’s number, from 1'), heading: 'Answer (from 1)' },
  numberFrom0: { label: msg('The option’s number, from 0'), heading: 'Answer (from 0)' },
  oneIsTrue: { label: msg('1 for true and 0 for false'), heading: 'Answer (1 is true)' },
};
/* eslint-enable showcaller/prose */

/** How many times more rows one way of numbering needs than the other, for the other's to count as slips. */
const OUTWEIGHS = 5;

const isNumber = (row: Readings) => (row.numberFrom1 ?? row.numberFrom0) !== undefined;

/** Only rows that can be read in one way have a say. They then settle the rows that can be read in two. */
export function answerMeaning(candidates: Candidate[], columns: Columns, heading = ''): Meaning | Doubt {
  const rows = candidates.flatMap((candidate): Readings[] => {
    if (candidate.fault || candidate.options.length === 0) return [];
    const [text, letter, numberFrom1, numberFrom0] = PLAIN.map((one) => optionMeant(candidate, one, columns.places));
    const readable = (text ?? letter ?? numberFrom1 ?? numberFrom0) !== undefined;
    const oneIsTrue = optionMeant(candidate, 'oneIsTrue', columns.places);
    return readable ? [{ candidate, text, letter, numberFrom1, numberFrom0, oneIsTrue }] : [];
  });
  const count = (test: (row: Readings) => unknown) => rows.filter(test).length;
  const texts = count((row) => row.text && !row.letter && !isNumber(row));
  const letters = count((row) => row.letter && !row.text && !isDoubtfulLetter(row.candidate));
  const numbers = count((row) => isNumber(row) && !row.text);
  const words = texts + letters;

  if (numbers + words === 0) {
    const fitting = PLAIN.filter((one) => rows.every((row) => row[one]));
    return ask(rows, fitting) ?? (rows.length > 0 && fitting[0] === 'text' ? 'text' : 'textOrLetter');
  }
  if (words >= 2 * numbers) return letters === 0 ? 'text' : texts === 0 ? 'letter' : 'textOrLetter';
  const aboutTruth = askAboutTruth(rows.filter(isNumber));
  if (aboutTruth) return aboutTruth;
  // In a sheet of sums, one mistyped answer must not turn all the others into positions.
  const numbered = numbers > 2 * words && numbers >= count((row) => isNumber(row) && row.text);
  const found = numbered && numbering(rows.filter(isNumber), columns, heading);
  const possible = PLAIN.filter((one) => (!numbered || one.startsWith('number')) && rows.some((row) => row[one]));
  return found || ask(rows, possible) || (possible[0] ?? 'text');
}

/** Beside True and False, 1 and 0 need not be places at all, so their zeros are no sign of counting from 0. */
function askAboutTruth(rows: Readings[]): Doubt | undefined {
  const zeros = rows.filter((row) => !row.numberFrom1);
  if (!(zeros.length > 0 ? zeros : rows).every((row) => row.oneIsTrue)) return undefined;
  const fromOne = zeros.length === 0 || rows.some((row) => !row.oneIsTrue);
  return ask(rows, fromOne ? ['oneIsTrue', 'numberFrom1', 'numberFrom0'] : ['oneIsTrue', 'numberFrom0']);
}

/** Only counting from 0 gives a 0, and only counting from 1 reaches the number of options. */
function numbering(rows: Readings[], { numberedFrom }: Columns, heading: string): Meaning | undefined {
  const zeros = rows.filter((row) => !row.numberFrom1).length;
  const tops = rows.filter((row) => !row.numberFrom0).length;
  if (tops > 0 && tops >= OUTWEIGHS * zeros) return 'numberFrom1';
  // A 0 can also stand for "not filled in", so it needs to turn up about as often as a first option would.
  if (zeros > 0) return zeros >= OUTWEIGHS * tops && zeros * 10 >= rows.length ? 'numberFrom0' : undefined;
  // With neither, a 2 names the column headed "Answer 2". A programmer's "index" may not.
  if (numberedFrom === undefined || /index/i.test(heading)) return undefined;
  return numberedFrom === 0 ? 'numberFrom0' : 'numberFrom1';
}

/** Undefined if the meanings agree on every row. */
function ask(rows: Readings[], meanings: Plain[]): Doubt | undefined {
  const readingsOf = (row: Readings) => new Set(meanings.map((one) => row[one]));
  const disputed = rows.filter((row) => readingsOf(row).size > 1);
  const example = disputed.find((row) => !readingsOf(row).has(undefined)) ?? disputed[0];
  if (!example) return undefined;

  const { row, text, answer } = example.candidate;
  const outcome = (one: Plain) => (example[one] ? quote(example[one]) : msg('no option'));
  const headings = meanings
    .map((one): Words => msg('"{heading}" for {option}', { heading: WORDS[one].heading, option: outcome(one) }))
    .reduce((one, other) => msg('{one}, or {other}', { one, other }));
  return {
    problem: msg(
      'The answer column can be read in more than one way, such as the {answer} in row {row}. Head it {headings}.',
      { answer: quote(answer), row, headings },
    ),
    query: {
      text: msg('What does the answer column hold? Row {row} asks {question} and gives {answer}.', {
        row,
        question: quote(text),
        answer: quote(answer),
      }),
      choices: meanings.map((one) => ({
        label: msg('{meaning}: {option}', { meaning: WORDS[one].label, option: outcome(one) }),
        corrections: { answerMeaning: one },
      })),
    },
  };
}
