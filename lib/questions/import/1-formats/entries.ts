/* eslint-disable showcaller/prose -- these are the headings that the later steps read */
import { msg, type Phrase } from '../../../language/words';
import type { Kind } from '../../question';
import { letterFor, type Sheet } from '../rows';

/** A question as a format that is not a table gives it. */
export interface Entry {
  /** The line that it starts on. */
  line: number;
  text?: string;
  /** An option's own text, where there are options. */
  answer?: string;
  options?: string[];
  round?: string;
  note?: string;
  kind?: Kind;
  accepted?: string[];
  margin?: number;
  fault?: Phrase;
}

const MAX_OPTIONS = 26;

/** A table under headings of our own, in row 0, so that the steps that follow treat every format alike. */
export function sheetOf(entries: Entry[]): Sheet {
  const most = entries.reduce((max, { options = [] }) => Math.max(max, options.length), 0);
  const optionColumns = Array.from({ length: Math.min(most, MAX_OPTIONS) }, (_, place): Column => [
    `Option ${letterFor(place)}`,
    ({ options }) => options?.[place],
  ]);
  const optional: Column[] = [
    ['Category', ({ round }) => round],
    ['Round', ({ round }) => round],
    ['Note', ({ note }) => note],
    ['Kind', ({ kind }) => kind],
    ['Also accept', ({ accepted }) => accepted?.join('; ')],
    ['Margin', ({ margin }) => margin?.toString()],
  ];
  const columns: Column[] = [
    ['Question', ({ text }) => text],
    ...optionColumns,
    ['Answer (text)', ({ answer }) => answer],
    ...optional.filter(([, cell]) => entries.some(cell)),
  ];
  const rows = entries.map((entry) => ({
    number: entry.line,
    cells: columns.map(([, cell]) => cell(entry) ?? ''),
    fault:
      (entry.options?.length ?? 0) > MAX_OPTIONS
        ? msg('The question has more than {most, plural, one {# option} other {# options}}.', { most: MAX_OPTIONS })
        : entry.fault,
  }));
  return { name: '', rows: [{ number: 0, cells: columns.map(([heading]) => heading) }, ...rows] };
}

type Column = [heading: string, cell: (entry: Entry) => string | undefined];
