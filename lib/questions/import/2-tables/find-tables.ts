import type { Corrections, Role } from '../corrections';
import { headerStrength, nameColumns, namesOtherThings } from './headings';
import { guessRoles } from './no-header';
import { filledWidth, fold, most, SAMPLE_ROWS, tidy, type Row } from '../rows';
import { isOwnHeader } from '../../write-csv';
import type { Table } from '../table';
import { endsAsQuestion, looksLikeQuestion, roundHeading, wordCount } from '../wording';

export interface Found {
  /** The host's corrections are about the first. */
  tables: [Table, ...Table[]];
  /** Titles are passed over in silence, but sorting a sheet can lift real questions above its header. */
  strays: Row[];
}

const ABOUT_QUESTION = /\b(question|required|mandatory|characters)\b/i;
const ABOUT_ANSWER = /\b(answers?|required|mandatory|correct|options?|choices?|letter|number)\b/i;

export function findTables(rows: Row[], { headerRow }: Corrections): Found {
  const start = rows.findIndex((row) => (headerRow === undefined ? headerStrength(row) : row.number === headerRow));
  const tables: Found['tables'] =
    start < 0 ? [bareTable(rows, headerRow === undefined)] : splitAtHeaders(rows.slice(start));
  const above = headerRow === undefined ? rows.slice(0, Math.max(start, 0)) : [];
  const strays = above.filter((row) => filledWidth(row) > 1 && row.cells.some((cell) => tidy(cell).endsWith('?')));
  return { tables, strays };
}

/** People paste one file under another. A header that is merely repeated carries on its table. */
function splitAtHeaders([header = { number: 0, cells: [] }, ...rows]: Row[]): Found['tables'] {
  const keyOf = (row: Row) => fold(row.cells.slice(0, filledWidth(row)).map(tidy).join('\n'));
  const open = (row: Row): Table & { header: Row } => ({ header: row, roles: nameColumns(row), rows: [] });
  const first = open(header);
  const tables = new Map([[keyOf(header), first]]);
  let table = first;
  for (const row of rows) {
    const strength = headerStrength(row);
    const atTop = table.rows.length === 0 && table.helpRow === undefined;
    if (
      atTop &&
      strength > headerStrength(table.header) &&
      headerStrength(table.header) > 0 &&
      !isQuestionIn(table, row)
    ) {
      // What seemed a header was a title, such as "Questions, answers".
      Object.assign(table, open(row));
    } else if (atTop && isHelp(table, row)) table.helpRow = row.number;
    else if (strength > 0 && !isQuestionIn(table, row)) {
      table = tables.get(keyOf(row)) ?? open(row);
      tables.set(keyOf(row), table);
    } else table.rows.push(row);
  }
  if (!first.roles.includes('question') && !first.roles.includes('answer')) first.roles = guessRoles(first.rows);
  return [first, ...[...tables.values()].slice(1)];
}

/** A question may have "Question" and "Answer" for its options. */
function isQuestionIn({ header, roles }: Table & { header: Row }, row: Row): boolean {
  if (isOwnHeader(header)) return row.cells.length === header.cells.length && !isOwnHeader(row);
  const at = roles.indexOf('question');
  return looksLikeQuestion(row.cells[at]) && nameColumns(row)[at] !== 'question';
}

function isHelp({ header, roles }: Table & { header: Row }, row: Row): boolean {
  const cellsOf = (role: Role) => row.cells.filter((_, index) => roles[index] === role).map(tidy);
  const [[question = ''], [answer = '']] = [cellsOf('question'), cellsOf('answer')];
  if (isOwnHeader(header) || question.endsWith('?') || cellsOf('option').includes(answer)) return false;
  const listsLabels = /^\(?[a1]( ?[-–,/] ?| to )[\w ,/]+\)?$/i.test(answer);
  return ABOUT_QUESTION.test(question) && (listsLabels || (ABOUT_ANSWER.test(answer) && /\W|required/i.test(answer)));
}

function bareTable(rows: Row[], mayHaveHeader: boolean): Table {
  const roles = guessRoles(rows);
  const wide = Math.min(roles.length, 3);
  const start = rows.findIndex(
    (row) => row.fault || (filledWidth(row) >= wide && !roundHeading(row.cells)) || row.cells[0]?.includes('?'),
  );
  const [first, ...rest] = rows.slice(Math.max(start, 0));
  if (!first) return { header: null, roles, rows };
  const table = { header: null, roles, rows: [first, ...rest] };
  const words = first.cells.filter(
    (_, at) => roles[at] === 'question' || (roles.length === 2 && roles[at] === 'answer'),
  );
  if (!mayHaveHeader || first.fault || words.some(looksLikeQuestion)) return table;

  const named = nameColumns(first);
  const complete = roles.includes('answer');
  if ((!complete && (named.includes('question') || named.includes('answer'))) || isPlainlyHeader(first, roles, rest)) {
    return { header: first, roles: named, rows: rest };
  }
  // Among options a header shows itself, because its answer is none of them. Without, it would pass for a question.
  return complete && !roles.includes('option') ? { header: first, roles, rows: rest, headerInDoubt: true } : table;
}

/** In any language, a header is a few words above whole questions. */
function isPlainlyHeader({ cells }: Row, roles: Role[], rows: Row[]): boolean {
  const at = roles.indexOf('question');
  const heading = tidy(cells[at]);
  if (cells.filter(namesOtherThings).length > 1 && namesOtherThings(heading)) return true;
  const asking = most(rows.slice(0, SAMPLE_ROWS), (row) => endsAsQuestion(tidy(row.cells[at])) || roles.length > 3);
  const answer = tidy(cells[roles.indexOf('answer')]);
  const answered = /^(\d+|[a-h])$/i.test(answer) || cells.filter((cell) => tidy(cell) === answer && answer).length > 1;
  return (
    rows.length > (roles.length > 3 ? 1 : 2) && asking && !answered && /^\D+$/.test(heading) && wordCount(heading) < 3
  );
}
