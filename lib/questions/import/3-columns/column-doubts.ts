import { msg, sentences, type Words } from '../../../language/words';
import type { Doubt, Query, Role } from '../corrections';
import { EXPECTED_HEADERS } from '../2-tables/headings';
import { fold, letterFor, most, quote, SAMPLE_ROWS, tidy } from '../rows';
import type { Columns, Table } from '../table';
import { areCategories, looksLikeQuestion } from '../wording';
import { contentsOf, isAlike } from './contents';

const MAX_CHOICES = 10;

export const withRole = ({ roles }: Table, role: Role) => roles.flatMap((one, index) => (one === role ? [index] : []));

function columnName({ header, rows }: Table, index: number): string {
  const sample = tidy((header ?? rows[0])?.cells[index]);
  return `${letterFor(index)}${sample && ` (${quote(sample)})`}`;
}

export const usually = ({ rows }: Table, test: (cell: (index: number) => string) => boolean) =>
  most(rows.slice(0, SAMPLE_ROWS), ({ cells }) => test((index) => tidy(cells[index])));

/** What a column would give, so that a choice shows its consequence. */
/** A choice's label, with the first thing that a column holds. */
function withFirst(choice: Words, { rows }: Table, index: number): Words {
  const row = rows.find(({ cells }) => cells[index]?.trim());
  return row
    ? msg('{choice}: {cell} in row {row}', { choice, cell: quote(tidy(row.cells[index])), row: row.number })
    : choice;
}

const columnLabel = (table: Table, index: number) =>
  withFirst(
    msg('Column {column}', { column: table.header ? columnName(table, index) : letterFor(index) }),
    table,
    index,
  );

const ABOUT = {
  question: { lacking: msg('The header has no question column.'), which: msg('Which column holds the question?') },
  answer: { lacking: msg('The header has no answer column.'), which: msg('Which column holds the right answer?') },
};

const START_WITH = msg('Start the file with {one} or {other}.', EXPECTED_HEADERS);

export function recast({ roles }: Table, label: Words, changes: [number[], Role][]): Query['choices'][number] {
  const roleAt = (role: Role, index: number) => changes.findLast(([indexes]) => indexes.includes(index))?.[1] ?? role;
  return { label, corrections: { roles: roles.map(roleAt) } };
}

function unnamedColumns(table: Table): number[] {
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  return withRole(table, 'ignore').filter((index) => sample.some(({ cells }) => cells[index]?.trim()));
}

/** A table needs one column of questions and one of answers. */
export function doubtOver(table: Table, role: 'question' | 'answer'): Doubt | undefined {
  const rivals = withRole(table, role);
  if (rivals.length === 1) return undefined;
  const name = (index: number) => columnName(table, index);
  const candidates = rivals.length > 0 ? rivals : unnamedColumns(table);
  const choices = candidates.slice(0, MAX_CHOICES).map((index) =>
    recast(table, columnLabel(table, index), [
      [rivals, 'ignore'],
      [[index], role],
    ]),
  );
  const [first, ...others] = table.roles.includes('option') ? withRole(table, 'option') : candidates;
  if (role === 'answer' && rivals.length === 0 && first !== undefined && others.length > 0) {
    choices.push(
      recast(
        table,
        withFirst(
          msg('Always column {column}, with wrong answers in {columns}', {
            column: letterFor(first),
            columns: others.map(letterFor).join(', '),
          }),
          table,
          first,
        ),
        [
          [[first], 'answer'],
          [others, 'wrong'],
        ],
      ),
    );
    // What seemed a merged heading may have had only remarks beside it.
    if (table.roles.includes('option') && table.header && !others.some((at) => tidy(table.header?.cells[at]))) {
      choices.push(
        recast(
          table,
          withFirst(msg('Always column {column}, with no options', { column: letterFor(first) }), table, first),
          [
            [[first], 'answer'],
            [others, 'ignore'],
          ],
        ),
      );
    }
  }

  if (role === 'answer' && rivals.length === 0 && table.roles.includes('option')) {
    const problem = msg(
      'The table has no answer column, and bold and colour are not read. Add a column headed "Answer", or put * before each right option.',
    );
    const text = sentences(problem, msg('Or is the right answer always in the same column?'));
    return choices.length > 0 ? { problem, query: { text, choices } } : { problem };
  }
  const lack = table.header ? ABOUT[role].lacking : msg('No header was found, and the columns are unclear.');
  const [one = '', other = ''] = rivals.slice(0, 2).map(name);
  const problem =
    rivals.length > 0
      ? msg('The columns {one} and {other} mean the same. Rename or remove one.', { one, other })
      : sentences(lack, START_WITH);
  const text = ABOUT[role].which;
  return choices.length > 0 ? { problem, query: { text, choices } } : { problem };
}

/** "Question" may head the questions' numbers, with their words in another column. */
export function numbersForQuestions(table: Table, { question }: Columns): Doubt | undefined {
  if (!usually(table, (cell) => /^[q#]? ?\d+[.)]?$/i.test(cell(question)))) return undefined;
  const worded = unnamedColumns(table).filter((index) =>
    usually(table, (cell) => looksLikeQuestion(cell(index)) || /\p{L} \p{L}/u.test(cell(index))),
  );
  if (worded.length === 0) return undefined;
  const choices = [...worded.slice(0, MAX_CHOICES), question].map((index) =>
    recast(table, columnLabel(table, index), [
      [[question], 'ignore'],
      [[index], 'question'],
    ]),
  );
  return {
    problem: msg('Column {column} holds only numbers. Head it "No.", and head the questions "Question".', {
      column: columnName(table, question),
    }),
    query: { text: msg('Which column holds the question?'), choices },
  };
}

/** Points are never 0, and seldom take every value from 1 to the number of columns that look like one another. */
function showsPlaces(table: Table): boolean {
  const columns = contentsOf(table);
  const [first, ...others] = columns.filter(({ role }) => role === 'option');
  const given = new Set(columns.find(({ role }) => role === 'answer')?.cells);
  if (!first || others.length < 2 || given.size < 2) return false;
  return (
    given.has('0') ||
    (given.size > 2 && given.has(String(others.length + 1)) && others.every((one) => isAlike(one, first)))
  );
}

/** With no header, "Lima, Geography, 1" could be two options and a place, or an answer, a category and points. */
export function unheadedPlaces(table: Table, { question, answer, options }: Columns): Doubt | undefined {
  const form = options.length > 2 ? /^\d$/ : /^[\dab]$/i;
  const isPlace = (cell: (index: number) => string) =>
    form.test(cell(answer)) && !options.map(cell).includes(cell(answer));
  if (table.header || !usually(table, isPlace) || showsPlaces(table)) return undefined;
  const next = question + 1;
  return {
    problem: sentences(
      msg('No header was found, and column {column} may not name the right option.', { column: letterFor(answer) }),
      START_WITH,
    ),
    query: {
      text: msg('There is no header. Where is the right answer?'),
      choices: [
        recast(table, withFirst(msg('In column {column}, with no options', { column: letterFor(next) }), table, next), [
          [[answer, ...options], 'ignore'],
          [[next], 'answer'],
        ]),
        recast(
          table,
          msg('Column {column} gives its place among {columns}', {
            column: letterFor(answer),
            columns: options.map(letterFor).join(', '),
          }),
          [],
        ),
      ],
    },
  };
}

/** With no header, a list of questions and their categories has the shape of one with answers. */
export function repeatingAnswers(table: Table, { question, answer }: Columns): Doubt | undefined {
  const sample = table.header ? [] : table.rows.slice(0, SAMPLE_ROWS);
  if (!areCategories(sample.map(({ cells }) => ({ text: tidy(cells[question]), answer: tidy(cells[answer]) }))))
    return undefined;
  const seen = msg('Column {column} repeats as categories or points do.', { column: columnName(table, answer) });
  return {
    problem: sentences(seen, msg('If it holds the answers, start the file with "Question,Answer".')),
    query: {
      text: sentences(seen, msg('Does it hold the answers?')),
      choices: [recast(table, withFirst(msg('Yes'), table, answer), [])],
    },
  };
}

/** Options under headings that we do not know would leave a short-answer question whose answer is "B". */
export function hiddenOptions(table: Table, columns: Columns): Doubt | undefined {
  const unnamed = unnamedColumns(table).filter((index) => index > columns.question);
  const pointsAtThem = most(table.rows.slice(0, SAMPLE_ROWS), ({ cells }) => {
    const answer = fold(tidy(cells[columns.answer]));
    const others = unnamed.map((index) => fold(tidy(cells[index]))).filter(Boolean);
    if (/^[a-e]$/.test(answer)) return others.length > 0;
    return others.length > 1 && (/^[0-5]$/.test(answer) || others.includes(answer));
  });
  if (!pointsAtThem) return undefined;
  return {
    problem: msg('Some columns look like options. Name the option columns "answerA", "answerB" and so on.'),
    query: {
      text: msg('Are the options in {columns}?', {
        columns: unnamed.map((index) => columnName(table, index)).join(', '),
      }),
      choices: [recast(table, msg('Yes'), [[unnamed, 'option']]), recast(table, msg('No, there are no options'), [])],
    },
  };
}

/** For a cell of options that could not be split. */
export function loneOption(table: Table, [only, ...others]: number[]): Doubt | undefined {
  if (only === undefined || others.length > 0 || !usually(table, (cell) => cell(only) !== '')) return undefined;
  return {
    problem: msg(
      'Only column {column} holds options. Put | between them, or give each a column of its own, headed "A", "B", "C" and so on.',
      { column: columnName(table, only) },
    ),
  };
}
