import type { PaperOperatorView } from '@/lib/games/paper/views';
import { figure, t } from '../../../_language/say';
import type { Drafts } from './drafts';
import { MarkField } from './mark-field';

export const cellName = (name: string, column: number, columns: number): string =>
  columns > 1 ? t('noun|Mark {column} for {name}', { column: column + 1, name }) : t('noun|Mark for {name}', { name });

/** In a fixed order, so that no row moves while it is being typed in. */
export function Grid({ game: { rows, settings }, drafts }: { game: PaperOperatorView; drafts: Drafts }) {
  const { columns } = settings;
  const next = rows.find(({ marks }) => marks.includes(null)) ?? rows[0];
  const entry = Math.max(0, next?.marks.indexOf(null) ?? 0);
  return (
    <div className="min-h-0 flex-1 overflow-auto">
      <table aria-label={t('points given|Marks')} className="mx-auto border-separate border-spacing-0">
        <thead className="caption text-mist text-xs *:*:bg-ink-900 sticky top-0 z-2">
          <tr>
            <th scope="col" className="sticky left-0 px-2 py-1 text-left">
              {t('of paper|Sheet')}
            </th>
            {Array.from({ length: columns }, (_, column) => (
              <th key={column} scope="col">
                {columns > 1 ? column + 1 : t('noun|Mark')}
              </th>
            ))}
            {columns > 1 && (
              <th scope="col" className="sticky right-0 px-2 text-right">
                {t('Total')}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ side, name, marks, total }) => (
            <tr key={side} className="*:bg-ink-900 focus-within:*:bg-ink-700">
              <th scope="row" title={name} className="sticky left-0 px-2 text-left">
                <bdi className={`block truncate ${columns > 1 ? 'w-44' : 'w-80'}`}>{name}</bdi>
              </th>
              {marks.map((mark, column) => (
                <td key={column} className="px-0.5 py-px">
                  <MarkField
                    {...{ side, column, mark, drafts, ...settings }}
                    label={cellName(name, column, columns)}
                    entry={side === next?.side && column === entry}
                  />
                </td>
              ))}
              {columns > 1 && (
                <td className="text-gold sticky right-0 px-2 text-right font-extrabold">{figure(total)}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
