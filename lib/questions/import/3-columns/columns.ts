import { msg } from '../../../language/words';
import {
  doubtOver,
  hiddenOptions,
  loneOption,
  numbersForQuestions,
  repeatingAnswers,
  unheadedPlaces,
  usually,
  withRole,
} from './column-doubts';
import type { Doubt, Role } from '../corrections';
import { labelOf, nameOf } from '../2-tables/headings';
import { hasOneMark } from '../marks';
import { SPLITTERS } from '../option-lists';
import { most, SAMPLE_ROWS, tidy } from '../rows';
import type { Columns, Table } from '../table';
import { doubtOverUnread } from './unread-columns';

/** The columns that the roles describe, or why they cannot be trusted. */
export function columnsOf(table: Table): Columns | Doubt {
  const [options, wrong] = [withRole(table, 'option'), withRole(table, 'wrong')];
  const packed = splitterOf(table, options.length > 0 ? options : wrong);
  const marked =
    !table.roles.includes('answer') &&
    usually(table, (cell) => hasOneMark(options.flatMap((at) => packed?.split(cell(at)).map(tidy) ?? cell(at))));
  const doubt = doubtOver(table, 'question') ?? (marked ? undefined : doubtOver(table, 'answer'));
  if (doubt) return doubt;
  if (options.length > 0 && wrong.length > 0) {
    return { problem: msg('The table has both options and wrong answers. Keep one kind of column.') };
  }
  const at = (role: Role) => table.roles.indexOf(role);
  const columns = {
    ...{ question: at('question'), answer: at('answer'), wrong, ...orderOptions(table, options) },
    ...(packed && { packed, ...(options.length > 0 && { places: ANY_PLACE, numberedFrom: undefined }) }),
    moreAnswers: options.length > 1 ? lettersBeside(table) : [],
    ...{ category: at('category'), difficulty: at('difficulty'), note: at('note'), media: withRole(table, 'media') },
  };
  const lone = packed ? undefined : loneOption(table, options);
  if (lone || table.confirmed) return lone ?? columns;
  const aboutOptions = options.length > 0 ? unheadedPlaces : wrong.length === 0 ? hiddenOptions : undefined;
  const unread =
    options.length + wrong.length === 0 ? (doubtOverUnread(table) ?? repeatingAnswers(table, columns)) : undefined;
  return numbersForQuestions(table, columns) ?? aboutOptions?.(table, columns) ?? unread ?? columns;
}

const ANY_PLACE = Array.from({ length: 26 }, (_, place) => place);

/** How the options are parted, where one column holds them all. "Wrong answer" may head just one, with a comma in it. */
function splitterOf({ header, roles, rows }: Table, [only, ...others]: number[]): Columns['packed'] {
  if (only === undefined || others.length > 0) return undefined;
  const cells = rows.slice(0, SAMPLE_ROWS).flatMap((row) => row.cells[only]?.trim() || []);
  const several = roles[only] === 'option' || /s$|en$/.test(nameOf(header?.cells[only] ?? ''));
  const found = SPLITTERS.find(
    ({ split, loose }) => (several || !loose) && most(cells, (cell) => split(cell).length > 1),
  );
  if (!found) return undefined;
  const counts = cells.map((cell) => found.split(cell).length).sort((a, b) => a - b);
  return { split: found.split, most: found.loose ? (counts[Math.floor(counts.length / 2)] ?? 0) : Infinity };
}

/** Socrative gives each right option's letter a column, none of them headed. */
function lettersBeside({ header, roles, rows }: Table): number[] {
  const first = roles.indexOf('answer');
  if (!header || first < 0 || header.cells[first]?.trim()) return [];
  const beside = [1, 2, 3, 4].map((step) => first + step).filter((at) => !header.cells[at]?.trim());
  return beside.filter((at) => rows.every(({ cells }) => /^\s*[a-e]?\s*$/i.test(cells[at] ?? '')));
}

function orderOptions({ header }: Table, indexes: number[]): Pick<Columns, 'options' | 'places' | 'numberedFrom'> {
  // In a series such as "ansA, ansB" the last character is the label, whatever the rest means.
  const names = indexes.map((index) => nameOf(header?.cells[index] ?? ''));
  const isSeries =
    new Set(names.map((name) => name.slice(0, -1))).size === 1 && names.some((name) => /[a1]$/.test(name));
  const labelled = indexes.flatMap((index, at) => {
    // eslint-disable-next-line showcaller/prose -- a heading that the importer reads
    const label = labelOf(header?.cells[index]) ?? (isSeries ? labelOf(`Option ${names[at]?.slice(-1)}`) : undefined);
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
