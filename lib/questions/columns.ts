import type { Doubt, Query, Role } from './corrections';
import type { Table } from './find-tables';
import { EXPECTED_HEADERS, labelOf } from './headings';
import { fold, letterFor, most, quote, tidy } from './rows';

/** Where each part of a question is, as indexes into a row's cells. -1 for a part that the table lacks. */
export interface Columns extends Record<'question' | 'answer' | 'category' | 'difficulty' | 'note' | 'media', number> {
  /** In the order A, B, C and onwards. */
  options: number[];
  /** For each option, 0 if its heading calls it A. Leaving a column out must not change what "C" means. */
  places: number[];
  /** The number in the first option's heading, where they have numbers. */
  numberedFrom?: 0 | 1;
  wrong: number[];
}

const MAX_CHOICES = 10;
const SAMPLE_ROWS = 200;

const withRole = ({ roles }: Table, role: Role) => roles.flatMap((one, index) => (one === role ? [index] : []));

function columnName({ header, rows }: Table, index: number): string {
  const sample = tidy((header ?? rows[0])?.cells[index]);
  return `${letterFor(index)}${sample && ` (${quote(sample)})`}`;
}

/** A choice that gives some columns new roles. */
export function recast({ roles }: Table, label: string, changes: [number[], Role][]): Query['choices'][number] {
  const roleAt = (role: Role, index: number) => changes.findLast(([indexes]) => indexes.includes(index))?.[1] ?? role;
  return { label, corrections: { roles: roles.map(roleAt) } };
}

/** The columns that the roles describe, or why they cannot be trusted. */
export function columnsOf(table: Table): Columns | Doubt {
  const doubt = doubtOver(table, 'question') ?? doubtOver(table, 'answer');
  if (doubt) return doubt;
  const [options, wrong] = [withRole(table, 'option'), withRole(table, 'wrong')];
  if (options.length > 0 && wrong.length > 0) {
    return { problem: 'The table has both options and wrong answers. Keep one kind of column.' };
  }
  const at = (role: Role) => table.roles.indexOf(role);
  const columns = {
    ...{ question: at('question'), answer: at('answer'), wrong, ...orderOptions(table, options) },
    ...{ category: at('category'), difficulty: at('difficulty'), note: at('note'), media: at('media') },
  };
  return (!table.confirmed && options.length + wrong.length === 0 && hiddenOptions(table, columns)) || columns;
}

function orderOptions({ header }: Table, indexes: number[]): Pick<Columns, 'options' | 'places' | 'numberedFrom'> {
  const labelled = indexes.flatMap((index) => {
    const label = labelOf(header?.cells[index]);
    return label ? [{ index, ...label }] : [];
  });
  if (new Set(labelled.map(({ value }) => value)).size < Math.max(indexes.length, 1)) {
    return { options: indexes, places: indexes.map((_, place) => place) };
  }
  labelled.sort((a, b) => a.value - b.value);
  const first = labelled[0]?.value === 0 ? 0 : 1;
  return {
    options: labelled.map(({ index }) => index),
    places: labelled.map(({ value }) => value - first),
    numberedFrom: labelled.every(({ numbered }) => numbered) ? first : undefined,
  };
}

function unnamedColumns(table: Table): number[] {
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  return withRole(table, 'ignore').filter((index) => sample.some(({ cells }) => cells[index]?.trim()));
}

/** A table needs one column of questions and one of answers. */
function doubtOver(table: Table, role: 'question' | 'answer'): Doubt | undefined {
  const rivals = withRole(table, role);
  if (rivals.length === 1) return undefined;
  const name = (index: number) => columnName(table, index);
  const candidates = rivals.length > 0 ? rivals : unnamedColumns(table);
  const choices = candidates.slice(0, MAX_CHOICES).map((index) =>
    recast(table, `Column ${name(index)}`, [
      [rivals, 'ignore'],
      [[index], role],
    ]),
  );
  const [first, ...others] = table.roles.includes('option') ? withRole(table, 'option') : candidates;
  if (role === 'answer' && rivals.length === 0 && first !== undefined && others.length > 0) {
    choices.push(
      recast(table, `Column ${name(first)}, with wrong answers in ${others.map(letterFor).join(', ')}`, [
        [[first], 'answer'],
        [others, 'wrong'],
      ]),
    );
  }

  const lack = table.header ? `The header has no ${role} column` : 'No header was found, and the columns are unclear';
  const problem =
    rivals.length > 0
      ? `The columns ${rivals.slice(0, 2).map(name).join(' and ')} mean the same. Rename or remove one.`
      : `${lack}. Start the file with ${EXPECTED_HEADERS}.`;
  const text = `Which column holds the ${role === 'answer' ? 'right answer' : role}?`;
  return choices.length > 0 ? { problem, query: { text, choices } } : { problem };
}

/** Options under headings that we do not know would leave a quick-fire question whose answer is "B". */
function hiddenOptions(table: Table, columns: Columns): Doubt | undefined {
  const unnamed = unnamedColumns(table).filter((index) => index > columns.question);
  const pointsAtThem = most(table.rows.slice(0, SAMPLE_ROWS), ({ cells }) => {
    const answer = fold(tidy(cells[columns.answer]));
    const others = unnamed.map((index) => fold(tidy(cells[index]))).filter(Boolean);
    if (/^[a-e]$/.test(answer)) return others.length > 0;
    return others.length > 1 && (/^[0-5]$/.test(answer) || others.includes(answer));
  });
  if (!pointsAtThem) return undefined;
  return {
    problem: 'Some columns look like options. Name the option columns "answerA", "answerB" and so on.',
    query: {
      text: `Are the options in ${unnamed.map((index) => columnName(table, index)).join(', ')}?`,
      choices: [recast(table, 'Yes', [[unnamed, 'option']]), recast(table, 'No, there are no options', [])],
    },
  };
}
