import { spreadHeadings } from '../2-tables/headings';
import { withMediaRoles } from '../4-cells/media-columns';
import { withQuizRoles } from '../4-cells/quiz-columns';
import type { Corrections, Role } from '../corrections';
import { filledWidth, MAX_COLUMNS, SAMPLE_ROWS } from '../rows';
import type { Table } from '../table';
import { isOwnHeader } from '../../write-csv';
import { rolesByContent } from './by-content';
import { isSwapped } from './swapped';

const SWAP: Partial<Record<Role, Role>> = { question: 'answer', answer: 'question' };

/** Gives each column its role: the host's choice, or else what the headings and then the cells show. */
export function withRoles(found: Table, { roles: chosen, swap }: Corrections): Table {
  const { header, rows } = found;
  const headed = header ? withQuizRoles(header, spreadHeadings(header, found.roles, rows), rows) : found.roles;
  const padded = (roles: Role[], length: number) => Array.from({ length }, (_, at) => roles[at] ?? 'ignore');
  if (chosen) return { ...found, confirmed: true, roles: padded(chosen, Math.max(chosen.length, headed.length)) };
  if (header && isOwnHeader(header) && !swap) return { ...found, roles: headed };

  const table = { ...found, roles: headed };
  if (header) {
    // A workbook's header ends at its last heading, and the answers may lie beyond it.
    const width = Math.min(Math.max(headed.length, ...rows.slice(0, SAMPLE_ROWS).map(filledWidth)), MAX_COLUMNS);
    const roles = rolesByContent({
      ...table,
      roles: padded(headed, headed.includes('answer') ? headed.length : width),
    });
    table.roles = roles.slice(0, Math.max(headed.length, roles.findLastIndex((role) => role !== 'ignore') + 1));
  }
  table.roles = withMediaRoles(table);
  return (swap ?? isSwapped(table))
    ? { ...table, swapped: true, roles: table.roles.map((role) => SWAP[role] ?? role) }
    : table;
}
