import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { msg, type Words } from '@/lib/language/words';
import type { LeagueView } from '@/lib/league/view';
import { say, t } from '../_language/say';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import type { Change } from './calls';
import { NightPicker } from './night-picker';
import { dateOf } from '../_language/dates';

const MISSING = {
  deleted: (code: string) => msg('Room {code} was deleted, so its points have dropped out.', { code }),
  unreadable: (code: string) => msg('Room {code} cannot be read, so its points have dropped out.', { code }),
};

export function Nights({ league, change }: { league: LeagueView; change: Change }) {
  const [picking, setPicking] = useState(false);
  const [problem, setProblem] = useState<Words | null>(null);
  const row = (code: string, text: ReactNode) => (
    <li key={code} className="flex items-center justify-between gap-2 py-1.5">
      <p className="text-sm wrap-anywhere">{text}</p>
      <Button
        look="quiet"
        aria-label={t('Take {code} out', { code })}
        title={t('Take it out of the league')}
        className="px-1.5!"
        onClick={() => void change(`/nights/${code}`, { method: 'DELETE' }).then(setProblem)}
      >
        <X size={16} />
      </Button>
    </li>
  );
  return (
    <section className="card flex shrink-0 flex-col gap-2 p-3 lg:w-64">
      <div className="flex items-center justify-between">
        <h2 className="caption text-mist text-xs">{t('Nights')}</h2>
        <Button look={league.nights.length > 0 ? 'plain' : 'primary'} onClick={() => setPicking(true)}>
          {t('Choose nights')}
        </Button>
      </div>
      <Problem>{problem}</Problem>
      <ul aria-label={t('Nights')} className="divide-ink-700 min-h-0 divide-y overflow-y-auto px-1">
        {league.missing.map(({ code, why }) => row(code, <b className="text-gold">{say(MISSING[why](code))}</b>))}
        {league.nights.map(({ code, title, date }) =>
          row(
            code,
            <>
              <b>{dateOf(date)}</b>
              <span className="text-mist block">
                {code} <bdi>{title}</bdi>
              </span>
            </>,
          ),
        )}
      </ul>
      {picking && <NightPicker league={league} change={change} onClose={() => setPicking(false)} />}
    </section>
  );
}
