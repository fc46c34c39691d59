import { useState, type FocusEvent, type ReactNode } from 'react';
import { t } from '../../_language/say';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** Those after the place and the name. */
  columns: Column<Row>[];
}

/** Entrants by place. Rows hold still while the host types in them, so that Tab goes on to the row that they expect. */
export function ResultsTable<Row extends { id: string; name: string; place: number | null }>({
  label,
  rows,
  columns,
}: Props<Row>) {
  const [held, hold] = useState<Map<string, number> | null>(null);
  const at = ({ id }: Row) => held?.get(id) ?? rows.length;
  const release = ({ currentTarget, relatedTarget }: FocusEvent) => currentTarget.contains(relatedTarget) || hold(null);
  return (
    <div className="min-h-0 overflow-auto">
      <table
        aria-label={label}
        className="w-full text-right"
        onFocus={() => hold(held ?? new Map(rows.map(({ id }, place) => [id, place])))}
        onBlur={release}
      >
        <thead className="bg-ink-900 text-mist sticky top-0 text-xs">
          <tr className="*:px-1.5 *:pb-1 *:align-bottom">
            <th scope="col" className="w-10">
              {t('rank|Place')}
            </th>
            <th scope="col" className="text-left">
              {t('Name')}
            </th>
            {columns.map(({ heading }, column) => (
              <th key={column} scope="col" title={heading}>
                <bdi className="ml-auto line-clamp-2 max-w-24 break-words">{heading}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-ink-700 divide-y">
          {rows
            .toSorted((a, b) => at(a) - at(b))
            .map((row) => (
              <tr key={row.id} className="*:px-1.5 *:py-0.5">
                <td className="text-mist">{row.place ?? '–'}</td>
                <th scope="row" className="text-left font-semibold">
                  <bdi title={row.name} className="block w-fit max-w-56 truncate">
                    {row.name}
                  </bdi>
                </th>
                {columns.map(({ cell }, column) => (
                  <td key={column}>{cell(row) ?? '–'}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
