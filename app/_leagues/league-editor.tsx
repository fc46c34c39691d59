import { useEffect, useRef, useState } from 'react';
import type { Words } from '@/lib/language/words';
import { MAX_NIGHTS } from '@/lib/league/league';
import type { LeagueView } from '@/lib/league/view';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { Button } from '../_ui/button';
import { Choice } from '../_ui/choice';
import { CommitField } from '../_ui/commit-field';
import { Problem } from '../_ui/problem';
import { callLeague, downloadLeague, type Change } from './calls';
import { LeagueTable } from './league-table';
import { Nights } from './nights';

function Counting({
  league: { best, nights },
  change,
  onProblem,
}: {
  league: LeagueView;
  change: Change;
  onProblem: (problem: Words | null) => void;
}) {
  const set = (next: number | null) => change('', { method: 'PATCH', body: { best: next } });
  function commit(typed: string) {
    const count = Number(typed.normalize('NFKC'));
    return Number.isInteger(count) && count >= 1 && count <= MAX_NIGHTS
      ? set(count)
      : t('Type a whole number from 1 to {most}.', { most: MAX_NIGHTS });
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <span aria-hidden>{t('It counts')}</span>
      <Choice
        label={t('Which nights count')}
        value={best !== null}
        options={[
          [false, t('Every night')],
          [true, t('Each entrant’s best')],
        ]}
        onChange={(some) => void set(some ? (best ?? Math.max(1, nights.length - 1)) : null).then(onProblem)}
      />
      {best !== null && (
        <CommitField
          aria-label={t('How many nights count')}
          inputMode="numeric"
          value={String(best)}
          onCommit={commit}
          className="w-16 py-1!"
        />
      )}
    </div>
  );
}

export function LeagueEditor({ id, onChanged, onDelete }: { id: string; onChanged: () => void; onDelete: () => void }) {
  const [league, setLeague] = useState<LeagueView | null>(null);
  const [problem, setProblem] = useState<Words | null>(null);
  // One at a time, so that the last answer to arrive is the latest.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    void callLeague(id).then((found) => (found instanceof Refusal ? setProblem(found.message) : setLeague(found)));
  }, [id]);
  if (!league) return <Problem>{problem}</Problem>;

  const change: Change = async (path, call) => {
    const answer = queue.current.then(() => callLeague(id, path, call));
    queue.current = answer;
    const changed = await answer;
    if (changed instanceof Refusal) return changed.message;
    setLeague(changed);
    onChanged();
    return null;
  };

  return (
    <>
      <div className="flex flex-wrap items-start gap-2 *:first:flex-1 *:first:basis-64">
        <CommitField
          aria-label={t('Name of the league')}
          value={league.name}
          onCommit={(name) => change('', { method: 'PATCH', body: { name } })}
          className="text-lg font-bold"
        />
        <Button
          look="primary"
          size="medium"
          onClick={() => window.open(`/leagues/${id}`, 'showcaller-league', 'popup,width=960,height=540')}
        >
          {t('Open the display')}
        </Button>
        <Button size="medium" onClick={() => void downloadLeague(league).then(setProblem)}>
          {t('Download the table')}
        </Button>
        <Button look="quiet" size="medium" onClick={onDelete}>
          {t('Delete')}
        </Button>
      </div>
      <Counting league={league} change={change} onProblem={setProblem} />
      <Problem>{problem}</Problem>
      <div className="flex min-h-0 flex-1 gap-3 max-lg:flex-col">
        <LeagueTable league={league} change={change} />
        <Nights league={league} change={change} />
      </div>
    </>
  );
}
