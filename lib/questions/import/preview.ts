import { msg, type Words } from '../../language/words';
import type { Corrections, Meaning, Query, Role } from './corrections';
import { textOf, type FoundProblem, type FoundRow } from './found';
import { MAX_CATEGORY_LENGTH } from '../question';
import { headerStrength } from './2-tables/headings';
import { readTable, tablesOf } from './read-table';
import {
  inSheet,
  MAX_QUESTIONS_PER_FILE,
  tidy,
  TOO_MANY,
  TOO_MANY_ROWS,
  type Reading,
  type Row,
  type RowProblem,
  type Sheet,
} from './rows';
import type { Table } from './table';

/** What was understood of a file. It is plain JSON. */
export interface Preview<Text = Words> {
  /** None while there is a query. */
  questions: FoundRow[];
  problems: FoundProblem<Text>[];
  /** How many of the questions were taken from the answer column, and their answers from the question column. */
  swapped: number;
  /** A workbook's sheets. Any other file has one, with no name. */
  sheets: string[];
  /** Null for a file that was refused whole, until a sheet is chosen, or if all are. */
  table: {
    sheet: number;
    /** The sheet's first rows that are not blank, with any titles and the header. Long cells are cut short. */
    rows: { row: number; cells: string[] }[];
    headerRow: number | null;
    helpRow: number | null;
    roles: Role[];
    answerMeaning: Meaning | null;
  } | null;
  /** Each choice holds the corrections so far as well as its own, to be sent back as they are. */
  query: Query<Text> | null;
}

const ROWS_SHOWN = 10;
const TITLES_SHOWN = 20;
const CELL_SHOWN = 200;
const ABOUT_THE_FILE = /^\W*(read[ _-]?me|instructions?|how to|help$|about$|guide$|info$|cover$)/i;
const NO_QUESTIONS = msg('The file has no questions.');

export function refusal(message: Words, sheets: Sheet[] = []): Preview {
  const problems = [{ row: null, message }];
  return { sheets: sheets.map(({ name }) => name), table: null, questions: [], problems, swapped: 0, query: null };
}

const holdsQuestions = ({ roles, rows }: Table) =>
  rows.length > 0 && roles.includes('question') && (roles.includes('answer') || roles.includes('option'));

/** Rows with both a question and an answer count, in every sheet. */
function isOverLimit(sheets: Sheet[]): boolean {
  const rowCount = sheets.reduce((sum, { rows }) => sum + rows.length, 0);
  if (rowCount <= MAX_QUESTIONS_PER_FILE || rowCount >= TOO_MANY_ROWS) return rowCount >= TOO_MANY_ROWS;
  const countIn = ({ roles, rows }: Table) => {
    const needed = [roles.indexOf('question'), roles.indexOf('answer')].filter((index) => index >= 0);
    return rows.filter(({ cells }) => needed.every((index) => cells[index]?.trim())).length;
  };
  const tables = sheets.flatMap(({ rows }) => tablesOf(rows).tables);
  return tables.reduce((sum, table) => sum + countIn(table), 0) > MAX_QUESTIONS_PER_FILE;
}

/** The sheets with a table of questions, leaving out instructions and scores. Failing that, the fullest. */
function sheetsToRead(sheets: Sheet[]): number[] {
  if (sheets.length < 2) return [0];
  const found = sheets.flatMap(({ name, rows }, index) =>
    tablesOf(rows).tables.some(
      (table) =>
        holdsQuestions(table) && (!ABOUT_THE_FILE.test(name) || (table.header && headerStrength(table.header))),
    )
      ? [index]
      : [],
  );
  const sizes = sheets.map(({ rows }) => rows.length);
  return found.length > 0 ? found : [sizes.indexOf(Math.max(...sizes))];
}

/** A host who is not told would take the file to have been read whole. */
function passedOver(sheets: Sheet[], read: number[]): RowProblem[] {
  return sheets.flatMap(({ name, rows }, index) => {
    const message = msg(
      'Sheet "{name}" was passed over. If it holds questions, head its columns "Question" and "Answer".',
      { name },
    );
    return rows.length > 0 && !read.includes(index) && !ABOUT_THE_FILE.test(name) ? [{ row: null, message }] : [];
  });
}

export function previewSheets(sheets: Sheet[], corrections: Corrections = {}): Preview {
  if (isOverLimit(sheets)) return refusal(TOO_MANY);
  const { sheet } = corrections;
  const indexes = typeof sheet === 'number' ? [sheet] : sheetsToRead(sheets);
  if (sheet === 'all') return previewAll(sheets, indexes, corrections);
  const preview =
    indexes.length > 1 ? aboutSheets(sheets, indexes) : previewSheet(sheets, indexes[0] ?? 0, corrections);
  return {
    ...preview,
    questions: preview.query ? [] : preview.questions,
    problems: preview.problems.concat(sheet === undefined ? passedOver(sheets, indexes) : []),
  };
}

function aboutSheets(sheets: Sheet[], indexes: number[]): Preview {
  const choices: Query['choices'] = [
    { label: msg('All the sheets'), corrections: { sheet: 'all' } },
    ...indexes.map((sheet) => ({ label: sheets[sheet]?.name ?? '', corrections: { sheet } })),
  ];
  return { ...refusal(msg('Several sheets hold questions.'), sheets), query: { text: msg('Which sheets?'), choices } };
}

/** Nothing is asked: a table in doubt is a problem, and gives no questions. */
function previewAll(sheets: Sheet[], indexes: number[], { swap }: Corrections): Preview {
  const previews = indexes.map((index) => {
    const preview = previewSheet(sheets, index, { swap });
    if (indexes.length === 1) return preview;
    const sheet = sheets[index]?.name ?? '';
    const category = tidy(sheet).slice(0, MAX_CATEGORY_LENGTH) || undefined;
    return {
      swapped: preview.swapped,
      questions: preview.questions.map((one) => ({ ...one, sheet, question: { category, ...one.question } })),
      problems: preview.problems.map((one) => ({
        ...one,
        sheet,
        ...(one.draft && { draft: { category, ...one.draft } }),
        message: inSheet(sheet, one.message),
      })),
    };
  });
  return {
    sheets: sheets.map(({ name }) => name),
    table: null,
    questions: previews.flatMap(({ questions }): Preview['questions'] => questions),
    problems: [...previews.flatMap(({ problems }) => problems), ...passedOver(sheets, indexes)],
    swapped: previews.reduce((sum, { swapped }) => sum + swapped, 0),
    query: null,
  };
}

function previewSheet(sheets: Sheet[], index: number, corrections: Corrections): Preview {
  const sheet = sheets[index];
  if (!sheet)
    return refusal(index > 0 ? msg('The file has no sheet {number}.', { number: index + 1 }) : NO_QUESTIONS, sheets);
  if (sheet.rows.length === 0) return refusal(NO_QUESTIONS, sheets);
  const { headerRow } = corrections;
  if (typeof headerRow === 'number' && !sheet.rows.some(({ number }) => number === headerRow)) {
    return refusal(msg('Row {row} is empty, so it cannot be the header.', { row: headerRow }), sheets);
  }

  const { tables, strays } = tablesOf(sheet.rows, corrections);
  const [table, ...later] = tables;
  const first = readTable(table, corrections, sheet.delimiter);
  const readings = [first, ...later.map((one) => readTable(one, {}, sheet.delimiter))];
  const doubted = table.headerInDoubt ? table.header?.number : undefined;

  const questions = readings.flatMap((reading) => reading.questions).sort((a, b) => a.row - b.row);
  const problems: FoundProblem[] = [
    ...strays.map((row) => passedRow(row, msg('This question is above the header. Move it below.'))),
    ...(doubted && table.header ? [passedRow(table.header, TAKEN_FOR_HEADER)] : []),
    ...readings.flatMap((reading) => reading.problems),
  ].sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  if (questions.length + problems.length === 0) problems.push({ row: null, message: NO_QUESTIONS });

  const query = first.query ?? (doubted ? aboutHeader(doubted) : null);
  return {
    sheets: sheets.map(({ name }) => name),
    table: {
      sheet: index,
      rows: firstRows(sheet, table),
      headerRow: table.header?.number ?? null,
      helpRow: table.helpRow ?? null,
      roles: table.roles,
      answerMeaning: first.meaning,
    },
    questions,
    problems,
    swapped: readings.reduce((sum, { questions }, at) => sum + (tables[at]?.swapped ? questions.length : 0), 0),
    query: query && {
      ...query,
      choices: query.choices.map((one) => ({ ...one, corrections: { ...corrections, ...one.corrections } })),
    },
  };
}

/** A row that no table took. Its first two cells are the likeliest question and answer. */
function passedRow({ number: row, cells }: Row, message: Words): FoundProblem {
  const [text = '', answer = ''] = cells.map((cell) => textOf([cell])).filter(Boolean);
  return { row, message, text: textOf(cells), draft: { text, answer } };
}

const TAKEN_FOR_HEADER = msg('This row was taken for a header. If it is a question, put "Question,Answer" above it.');

const aboutHeader = (headerRow: number): Query => ({
  text: msg('Is row {row} a header or a question?', { row: headerRow }),
  choices: [
    { label: msg('A header'), corrections: { headerRow } },
    { label: msg('A question'), corrections: { headerRow: null } },
  ],
});

function firstRows({ rows }: Sheet, { header, roles }: Table) {
  const top = header ? rows.indexOf(header) : 0;
  return rows.slice(Math.max(top - TITLES_SHOWN, 0), top + 1 + ROWS_SHOWN).map(({ number, cells }) => ({
    row: number,
    cells: roles.map((_, index) => tidy(cells[index]).slice(0, CELL_SHOWN)),
  }));
}

/** For where nobody can be asked: every sheet of questions is read, and what is in doubt is a problem. */
export const readSheets = (sheets: Sheet[]): Reading => readingOf(previewSheets(sheets, { sheet: 'all' }));

export function readingOf({ questions, problems, swapped }: Preview): Reading {
  return {
    questions: questions.map(({ question }) => question),
    problems: problems.map(({ row, message }) => ({ row, message })),
    ...(swapped > 0 && { swapped }),
  };
}
