import { answerStyle, rightAnswer, type AnswerStyle } from './answer-column';
import { entriesOf, type Entry } from './entries';
import { findTables } from './find-tables';
import { MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH, type Question } from './question';
import { fold, MAX_QUESTIONS_PER_FILE, quote, refuseFile, TOO_MANY_ROWS, type Reading, type Row } from './rows';

const SPREADSHEET_ERROR = /^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|DIV\/0|ERROR|SPILL)!)$/;
const NO_QUESTIONS = 'The file has no questions.';
const TOO_MANY = `The file has more than ${MAX_QUESTIONS_PER_FILE / 1000},000 questions. Split it into smaller files.`;

/** The steps that do not depend on the kind of file: find the table, decide what its answers mean, check each row. */
export function readRows(rows: Row[]): Reading {
  if (rows.length === 0) return refuseFile(NO_QUESTIONS);
  if (rows.length >= TOO_MANY_ROWS) return refuseFile(TOO_MANY);
  const { tables, problems } = findTables(rows);
  if (tables.reduce((sum, table) => sum + table.rows.length, 0) > MAX_QUESTIONS_PER_FILE) return refuseFile(TOO_MANY);

  const questions: Question[] = [];
  for (const entries of tables.map(entriesOf)) {
    const style = answerStyle(entries);
    for (const entry of entries) {
      const result = entry.fault ?? findFlaw(entry) ?? findOptionFlaw(entry) ?? toQuestion(entry, style);
      if (typeof result === 'string') problems.push({ row: entry.row, message: result });
      else questions.push(result);
    }
  }
  if (questions.length + problems.length === 0) return refuseFile(NO_QUESTIONS);
  return { questions, problems: problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) };
}

function findFlaw({ text, answer, options }: Entry): string | undefined {
  if (!text) return 'The question is missing.';
  if (!answer) return 'The answer is missing.';
  if (text.length > MAX_QUESTION_LENGTH) return tooLong('The question', text, MAX_QUESTION_LENGTH);
  const long = [...options, answer].find((cell) => cell.length > MAX_ANSWER_LENGTH);
  if (long) return tooLong(`The answer ${quote(long)}`, long, MAX_ANSWER_LENGTH);

  const cells = [text, answer, ...options];
  const error = cells.find((cell) => SPREADSHEET_ERROR.test(cell));
  if (error) return `A cell holds the spreadsheet error ${error}.`;
  if (cells.some((cell) => cell.includes('\ufffd'))) return 'A character is unreadable. Save the file as CSV UTF-8.';
  return undefined;
}

function findOptionFlaw({ options }: Entry): string | undefined {
  if (options.length === 0) return undefined;
  if (options.length > 3) return 'The row has more than three options. Keep three, in A, B and C.';
  const gap = ['A', 'B', 'C'].find((_, place) => !options[place]);
  if (gap) return `Option ${gap} is missing. Give three options, or none for quick-fire.`;
  const twin = options.find((option, place) => options.findIndex((other) => fold(other) === fold(option)) < place);
  return twin && `The option ${quote(twin)} appears twice.`;
}

function toQuestion(entry: Entry, style: AnswerStyle): Question | string {
  const right = rightAnswer(entry, style);
  if (typeof right === 'string') return right;
  const [a, b, c] = entry.options;
  const question = { text: entry.text, answer: right.answer };
  return a && b && c ? { ...question, options: [a, b, c] } : question;
}

function tooLong(what: string, text: string, limit: number): string {
  return `${what} has ${text.length} characters, and the limit is ${limit}.`;
}
