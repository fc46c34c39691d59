import { filledWidth, quote, tidy, type Row } from './rows';

/** Where each part of a question is, as indexes into a row's cells. */
export interface Columns {
  question: number;
  answer: number;
  /** In the order A, B, C and onwards. Empty in a quick-fire table. */
  options: number[];
  /** How many cells a row may fill. */
  width: number;
}

export const QUICK_FIRE: Columns = { question: 0, answer: 1, options: [], width: 2 };
export const THREE_OPTION: Columns = { question: 0, answer: 4, options: [1, 2, 3], width: 5 };
export const EXPECTED_HEADERS = '"Question,answerA,answerB,answerC,correctAnswer" or "Question,Answer"';

const QUESTION = /^(questions?|questiontext|q|prompt)$/;
const ANSWER = /^(answers?|correct|solution|(correct|right)(answers?|option|choice|letter))$/;
const OPTION = /^(?:(?:answer|option|choice)?([a-h])|(?:answer|option|choice)([1-8]))$/;
const WRONG_ANSWER = /^(incorrect|wrong|distractor)/;
const MAX_HEADING_LENGTH = 80;

/** "Correct Answer(s)" and "correct_answer" are one name. "Question #" keeps its sign: it is another column. */
function nameOf(cell: string): string {
  if (cell.length > MAX_HEADING_LENGTH) return '';
  return cell.toLowerCase().replace(/\([^)]{2,}\)|\(s\)|[^\p{L}\p{N}#]/gu, '');
}

/** 0 for option A, and -1 for a name that is not an option's. */
function optionPlace(name: string): number {
  const [, letter, digit] = OPTION.exec(name) ?? [];
  return letter ? 'abcdefgh'.indexOf(letter) : Number(digit ?? 0) - 1;
}

/** In "Frage,a,b,c,Antwort" the letters give the layout away. A question with those options is told by its length. */
function isForeignHeader(row: Row, names: string[]): boolean {
  const oneWord = /^\p{L}+$/u.test(tidy(row.cells[0]));
  const lettered = names.slice(1, 4).map(optionPlace).join() === '0,1,2';
  return oneWord && lettered && filledWidth(row) === 5 && (names[4] ?? '').length > 1;
}

export function isHeader(row: Row): boolean {
  const names = row.cells.map(nameOf);
  if (names.join().replace(/,+$/, '') === 'q,a' || isForeignHeader(row, names)) return true;
  // A lone "Q" is more often an option or an answer than a heading.
  const asks = names.some((name, index) => QUESTION.test(name) && (name !== 'q' || index === 0));
  const answers = names.some((name) => ANSWER.test(name)) || names.filter((name) => OPTION.test(name)).length > 2;
  return asks && answers && !row.cells.some((cell) => /\s.*\s.*\?\s*$/.test(cell.slice(-MAX_HEADING_LENGTH)));
}

/** For a row that names only half of a table, the column that it lacks. */
export function missingColumn(row: Row): string | undefined {
  const names = row.cells.map(nameOf);
  if (names.some((name) => ANSWER.test(name))) return 'Question';
  return names.some((name) => name !== 'q' && QUESTION.test(name)) ? 'Answer' : undefined;
}

/** The columns that a header names, or why they cannot be trusted. */
export function nameColumns(header: Row): Columns | string {
  const names = header.cells.map(nameOf);
  const width = names.length;
  const find = (pattern: RegExp) => names.flatMap((name, index) => (pattern.test(name) ? [index] : []));
  const list = (indexes: number[]) => indexes.map((index) => quote(tidy(header.cells[index]))).join(' and ');

  if (isForeignHeader(header, names)) return { ...THREE_OPTION, width };
  if (names[0] === 'q' && names[1] === 'a' && filledWidth(header) === 2) return { ...QUICK_FIRE, width };
  if (find(WRONG_ANSWER).length > 0) return `Columns of wrong answers are not read. Use ${EXPECTED_HEADERS}.`;

  const [questions, answers] = [find(QUESTION), find(ANSWER)];
  const rivals = [questions, answers].find((indexes) => indexes.length > 1);
  if (rivals) return `The columns ${list(rivals.slice(0, 2))} mean the same. Rename or remove one.`;
  const [question, answer] = [questions[0], answers[0]];
  if (question === undefined || answer === undefined) return 'The header has no "correctAnswer" column.';

  const place = (index: number) => optionPlace(names[index] ?? '');
  const options = find(OPTION).sort((a, b) => place(a) - place(b));
  if (options.length > 0 && (options.length < 3 || options.some((index, nth) => place(index) !== nth))) {
    return `The header needs options A, B and C, once each, but has ${list(options.slice(0, 8))}.`;
  }
  return { question, answer, options, width };
}
