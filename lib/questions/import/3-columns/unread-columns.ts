import { msg, type Phrase } from '../../../language/words';
import type { Doubt } from '../corrections';
import { letterFor, most } from '../rows';
import type { Table } from '../table';
import { recast } from './column-doubts';
import { contentsOf, isAlike, type Column } from './contents';

// A column that may hold options or wrong answers is never dropped in silence.

const NEEDS_OPTIONS = /\bof (these|the following)\b/;

function rivalsIn(columns: Column[]): Column[] {
  const listed = columns.filter(({ role }) => role === 'option' || role === 'wrong');
  const model = listed[0] ?? columns.find(({ role }) => role === 'answer');
  // "Alt 1" may be another spelling or an alternative to choose.
  const rivals = columns.filter(
    (one) => (one.unknown || (one.role === 'ignore' && /^alt\d$/.test(one.name))) && model && isAlike(one, model),
  );
  return listed.length > 0 ? rivals.filter(({ at }) => at > 0 && listed.some((one) => one.at === at - 1)) : rivals;
}

const lettersOf = (columns: Column[]) => ({
  count: columns.length,
  columns: columns.map(({ at }) => letterFor(at)).join(', '),
});

/** Questions such as "Which of these…" cannot do without them. */
export function doubtOverUnread(table: Table): Doubt | undefined {
  const columns = contentsOf(table);
  const rivals = rivalsIn(columns);
  const questions = columns.find(({ role }) => role === 'question')?.cells ?? [];
  if (rivals.length === 0 || !most(questions, (text) => NEEDS_OPTIONS.test(text))) return undefined;
  const indexes = rivals.map(({ at }) => at);
  return {
    problem: msg(
      '{count, plural, one {Column {columns} may} other {Columns {columns} may}} hold wrong answers. If so, use the headings "Wrong 1", "Wrong 2" and so on.',
      lettersOf(rivals),
    ),
    query: {
      text: msg('{count, plural, one {Column} other {Columns}} {columns}: are those wrong answers?', lettersOf(rivals)),
      choices: [recast(table, msg('Yes'), [[indexes, 'wrong']]), recast(table, msg('No'), [])],
    },
  };
}

export function warningOfUnread(table: Table): Phrase | undefined {
  const columns = contentsOf(table);
  const rivals = table.confirmed || (columns[0]?.cells.length ?? 0) < 2 ? [] : rivalsIn(columns);
  if (rivals.length === 0) return undefined;
  // eslint-disable-next-line showcaller/prose -- a heading that the importer reads
  const heading = table.roles.includes('option') ? 'Option' : 'Wrong answer';
  return msg(
    '{count, plural, one {Column {columns} went unread, but may} other {Columns {columns} went unread, but may}} hold answers to choose from. If so, use the heading "{heading}". If not, use "Remarks".',
    { ...lettersOf(rivals), heading },
  );
}
