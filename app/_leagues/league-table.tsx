import { useState } from 'react';
import type { Words } from '@/lib/language/words';
import type { LeagueRow, LeagueView } from '@/lib/league/view';
import { figure, rich, t } from '../_language/say';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import type { Change } from './calls';
import { MergeDialog } from './merge-dialog';
import { dayOf } from '../_language/dates';

function Points({ row: { rounds, dropped }, night }: { row: LeagueRow; night: number }) {
  const scored = rounds[night] ?? null;
  const points = scored === null ? '–' : figure(scored);
  return dropped.includes(night) ? (
    <span title={t('Not among their best')} className="text-mist">
      ({points})
    </span>
  ) : (
    points
  );
}

export function LeagueTable({ league: { rows, nights, best }, change }: { league: LeagueView; change: Change }) {
  const [merging, setMerging] = useState<LeagueRow | null>(null);
  const [problem, setProblem] = useState<Words | null>(null);
  const part = (spelling: string) => void change('/part', { body: { spelling } }).then(setProblem);
  if (rows.length === 0) {
    return (
      <p className="card text-mist flex-1 p-4">
        {nights.length > 0
          ? t('Nobody has points on these nights yet.')
          : t('Add some nights, and the table appears here.')}
      </p>
    );
  }
  return (
    <section className="card flex min-w-0 flex-1 flex-col gap-2 p-3">
      <p className="text-mist text-sm">
        {t('Entrants are matched by name. If one is here under two spellings, merge them.')}
        {best !== null && ` ${t('Points in brackets do not count.')}`}
      </p>
      <Problem>{problem}</Problem>
      <div className="min-h-0 overflow-auto">
        <table aria-label={t('League table')} className="w-full text-right">
          <thead className="bg-ink-900 text-mist sticky top-0 text-xs">
            <tr className="whitespace-nowrap *:px-2 *:pb-1">
              <th scope="col" className="w-10">
                {t('rank|Place')}
              </th>
              <th scope="col" className="text-left">
                {t('Name')}
              </th>
              <th scope="col">{t('Total')}</th>
              {nights.map(({ code, title, date }) => (
                <th key={code} scope="col" title={`${code} ${title}`}>
                  {dayOf(date)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-ink-700 divide-y">
            {rows.map((row) => (
              <tr key={row.id} className="*:px-2 *:py-0.5">
                <td className="text-mist">{row.place}</td>
                <td className="min-w-64 text-left">
                  <div className="flex min-h-8 items-center justify-between gap-2">
                    <bdi className="font-semibold wrap-anywhere">{row.name}</bdi>
                    {!row.forgotten && rows.length > 1 && (
                      <Button
                        look="quiet"
                        aria-label={t('Merge {name}', { name: row.name })}
                        onClick={() => setMerging(row)}
                      >
                        {t('Merge')}
                      </Button>
                    )}
                  </div>
                  {row.spellings.slice(1).map(({ id, name }) => (
                    <div key={id} className="text-mist flex items-center justify-between gap-2 text-sm">
                      <span className="wrap-anywhere">{rich('also <b>{name}</b>', { b: <bdi />, name })}</span>
                      <Button
                        look="quiet"
                        aria-label={t('undo a merge|Part {name}', { name })}
                        onClick={() => part(id)}
                      >
                        {t('undo a merge|Part')}
                      </Button>
                    </div>
                  ))}
                </td>
                <td className="text-gold font-bold">{figure(row.points)}</td>
                {nights.map(({ code }, night) => (
                  <td key={code}>
                    <Points row={row} night={night} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {merging && <MergeDialog from={merging} rows={rows} change={change} onClose={() => setMerging(null)} />}
    </section>
  );
}
