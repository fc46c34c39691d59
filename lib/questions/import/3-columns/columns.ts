import {
  doubtOver,
  hiddenOptions,
  loneOption,
  numbersForQuestions,
  unheadedPlaces,
  usually,
  withRole,
} from './column-doubts';
import type { Doubt, Role } from '../corrections';
import { labelOf } from '../2-tables/headings';
import { hasOneMark } from '../marks';
import type { Columns, Table } from '../table';

/** The columns that the roles describe, or why they cannot be trusted. */
export function columnsOf(table: Table): Columns | Doubt {
  const [options, wrong] = [withRole(table, 'option'), withRole(table, 'wrong')];
  const marked = !table.roles.includes('answer') && usually(table, (cell) => hasOneMark(options.map(cell)));
  const doubt = doubtOver(table, 'question') ?? (marked ? undefined : doubtOver(table, 'answer'));
  if (doubt) return doubt;
  if (options.length > 0 && wrong.length > 0) {
    return { problem: 'The table has both options and wrong answers. Keep one kind of column.' };
  }
  const at = (role: Role) => table.roles.indexOf(role);
  const columns = {
    ...{ question: at('question'), answer: at('answer'), wrong, ...orderOptions(table, options) },
    ...{ category: at('category'), difficulty: at('difficulty'), note: at('note'), media: at('media') },
  };
  const lone = loneOption(table, options);
  if (lone || table.confirmed) return lone ?? columns;
  const aboutOptions = options.length > 0 ? unheadedPlaces : wrong.length === 0 ? hiddenOptions : undefined;
  return numbersForQuestions(table, columns) ?? aboutOptions?.(table, columns) ?? columns;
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
