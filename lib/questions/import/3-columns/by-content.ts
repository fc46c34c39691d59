import { nameOf } from '../2-tables/headings';
import { guessRoles, pointsAt } from '../2-tables/no-header';
import type { Role } from '../corrections';
import { hasOneMark } from '../marks';
import { SPLITTERS } from '../option-lists';
import { most, placeOfLetter } from '../rows';
import type { Table } from '../table';
import { endsAsQuestion, looksLikeQuestion } from '../wording';
import { contentsOf, inMostRows, isAlike, isNumber, isVaried, longestRun, type Column } from './contents';

// Columns whose headings say nothing to us are named by what is in them. What stays unclear is asked about later.

/** With fewer rows, a pattern may be chance. */
const ENOUGH_ROWS = 3;
/** Bounds the work on a very wide table. */
const MAX_PAIRED = 8;

type Naming = [Column[], Role][];
type Rule = (columns: Column[]) => Naming | undefined;

const withRole = (columns: Column[], role: Role) => columns.filter((column) => column.role === role);
const unknownIn = (columns: Column[]) => columns.filter(({ unknown }) => unknown);
const only = (columns: Column[]) => (columns.length === 1 ? columns[0] : undefined);
const hasEnough = ([first]: Column[]) => (first?.cells.length ?? 0) >= ENOUGH_ROWS;
const hasOptions = (columns: Column[]) => columns.some(({ role }) => role === 'option' || role === 'wrong');

/** Headings such as "ansA, ansB" or "Väärä 1, Väärä 2", or one heading repeated. */
function seriesIn(columns: Column[]): Column[] {
  const named = unknownIn(columns).filter(({ name }) => name);
  const stemOf = ({ name }: Column) => (/[a-h\d]$/.test(name) ? name.slice(0, -1) : name);
  const labelOf = ({ name }: Column) => name.charCodeAt(name.length - 1);
  const groups = named.map((one) =>
    named.filter((other) => stemOf(other) === stemOf(one)).sort((a, b) => labelOf(a) - labelOf(b)),
  );
  const runsOn = (group: Column[]) => group.every((one, at) => labelOf(one) - labelOf(group[at - 1] ?? one) <= 1);
  return groups.find((group) => group.length > 1 && runsOn(group)) ?? [];
}

/** The column that picks one of the options in each row. Text and letters are surer than numbers, which may be points. */
function pointerTo(options: Column[], columns: Column[]): Column | undefined {
  const pointing = unknownIn(columns).filter(
    (one) =>
      !options.includes(one) &&
      inMostRows(one, options, (cell, cells) => cells.some(Boolean) && pointsAt(cell.replace(/[).]$/, ''), cells)),
  );
  const worded = pointing.filter(
    (one) => !inMostRows(one, options, (cell, cells) => isNumber(cell) && !cells.includes(cell)),
  );
  const beside = ({ at, cells }: Column) =>
    new Set(cells).size > 1 && options.some((one) => Math.abs(one.at - at) === 1);
  // Socrative's template leaves its answer columns unheaded.
  if (worded[0] && worded.every(({ name }) => !name)) return worded[0];
  return (options[0]?.cells.length ?? 0) > 1 ? (only(worded) ?? only(pointing.filter(beside))) : undefined;
}

const theQuestion: Rule = (columns) => {
  if (withRole(columns, 'question').length > 0) return undefined;
  const unknown = unknownIn(columns).filter(({ cells }) => cells.length > 1);
  const series = seriesIn(columns);
  const worded = hasOptions(columns) || series.length > 0 || withRole(columns, 'answer').length > 0;
  const found =
    unknown.find(({ cells }) => most(cells, endsAsQuestion)) ??
    (worded ? only(unknown.filter((one) => !series.includes(one) && most(one.cells, looksLikeQuestion))) : undefined);
  return found && [[[found], 'question']];
};

const aSeries: Rule = (columns) => {
  const series = seriesIn(columns);
  const [first] = series;
  if (!first || hasOptions(columns)) return undefined;
  const answer = only(withRole(columns, 'answer')) ?? pointerTo(series, columns);
  const picks = (cell: string, cells: string[]) =>
    (cells.some(Boolean) && pointsAt(cell, cells)) ||
    /^(\d|[a-h]\W?)$/.test(cell) ||
    series.some(({ name }) => name === nameOf(cell));
  if (answer && inMostRows(answer, series, picks))
    return [
      [series, 'option'],
      [[answer], 'answer'],
    ];
  if (inMostRows(first, series, (_, cells) => hasOneMark(cells))) return [[series, 'option']];
  const right =
    answer ?? unknownIn(columns).find((one) => one.at === Math.min(...series.map(({ at }) => at)) - 1 && isVaried(one));
  return right && isAlike(first, right)
    ? [
        [series, 'wrong'],
        [[right], 'answer'],
      ]
    : undefined;
};

const theAnswerAmongOptions: Rule = (columns) => {
  if (withRole(columns, 'answer').length > 0) return undefined;
  const [options, [wrong]] = [withRole(columns, 'option'), withRole(columns, 'wrong')];
  const found = wrong
    ? only(unknownIn(columns).filter((one) => isAlike(one, wrong)))
    : options.length > 1
      ? pointerTo(options, columns)
      : undefined;
  return found && [[[found], 'answer']];
};

const isListedIn = (cell: string, [list = '']: string[]) =>
  SPLITTERS.some(({ split, loose }) => {
    const options = split(list).map((option) => option.trim());
    return options.length > (loose ? 2 : 1) && (options.includes(cell) || (!loose && /^[a-h]$/.test(cell)));
  });

/** One column lists what another picks from. It may be headed "Answers", beside "Correct". */
const optionsInOneCell: Rule = (columns) => {
  const [answers, options] = [withRole(columns, 'answer'), withRole(columns, 'option')];
  if (options.length > 1 || withRole(columns, 'wrong').length > 0 || !hasEnough(columns)) return undefined;
  const pairs = (answers.length > 0 ? answers : unknownIn(columns)).slice(0, MAX_PAIRED).flatMap((answer) =>
    (options.length > 0 ? options : [...answers, ...unknownIn(columns)])
      .slice(0, MAX_PAIRED)
      .filter((list) => inMostRows(answer, [list], isListedIn))
      .map((list): Naming => [
        [[list], 'option'],
        [[answer], 'answer'],
      ]),
  );
  return pairs.length === 1 ? pairs[0] : undefined;
};

/** "Quito; *Lima; Cusco" under "Answers". */
const markedInOneCell: Rule = (columns) => {
  const answer = only(withRole(columns, 'answer'));
  if (!answer?.name.endsWith('s') || hasOptions(columns)) return undefined;
  const isMarked = (cell: string) =>
    SPLITTERS.some(({ split }) => split(cell).length > 1 && hasOneMark(split(cell).map((option) => option.trim())));
  return most(answer.cells, isMarked) ? [[[answer], 'option']] : undefined;
};

/** Under headings such as "Red, Green, Blue". */
const optionsHoldingTheAnswer: Rule = (columns) => {
  const answer = only(withRole(columns, 'answer'));
  if (!answer || hasOptions(columns) || !hasEnough(columns)) return undefined;
  const run = longestRun(unknownIn(columns), isAlike);
  // If the letters reach the last column, none of them is anything else.
  const last = Math.max(...answer.cells.map((cell) => (/^[a-h]$/.test(cell) ? placeOfLetter(cell) : -1)));
  const holds = inMostRows(
    answer,
    run,
    (cell, cells) => cells.includes(cell) || (last === run.length - 1 && /^[a-h]$/.test(cell)),
  );
  return run.length > 0 && holds ? [[run, 'option']] : undefined;
};

/** Other numbers, such as years, are as likely to be the answers as the words beside them. */
const mayBePoints = (cell: string) => /^(\W?(\d|\d*[05]0|\d[05]))?$/.test(cell);

const theLoneAnswer: Rule = (columns) => {
  const [question] = withRole(columns, 'question');
  if (!question || withRole(columns, 'answer').length > 0 || hasOptions(columns) || !hasEnough(columns))
    return undefined;
  const after = unknownIn(columns).filter(({ at }) => at > question.at);
  const found = only(after) ?? only(after.filter((one) => isVaried(one) && !one.cells.every(mayBePoints)));
  return found?.at === question.at + 1 && isVaried(found) ? [[[found], 'answer']] : undefined;
};

const RULES = [
  theQuestion,
  aSeries,
  theAnswerAmongOptions,
  optionsInOneCell,
  markedInOneCell,
  optionsHoldingTheAnswer,
  theLoneAnswer,
];

export function rolesByContent(table: Table): Role[] {
  const columns = contentsOf(table);
  for (const rule of RULES)
    for (const [named, role] of rule(columns) ?? [])
      for (const column of named) Object.assign(column, { role, unknown: false });
  const roles = columns.map(({ role }) => role);
  if (roles.includes('answer') || hasOptions(columns) || !hasEnough(columns)) return roles;
  // Nothing in the header helps, so it is read as a table with none would be.
  const guessed = guessRoles(table.rows);
  const fits = guessed.includes('option') && guessed.every((role, at) => role === roles[at] || columns[at]?.unknown);
  const byNumber = most(columns[guessed.indexOf('answer')]?.cells ?? [], isNumber);
  return fits && !byNumber ? roles.map((role, at) => guessed[at] ?? role) : roles;
}
