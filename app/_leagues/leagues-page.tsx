'use client';

import { useEffect, useState, type SubmitEvent } from 'react';
import type { LeagueList } from '@/lib/league/view';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { ConfirmDeletion } from '../_home/confirm-deletion';
import { Button } from '../_ui/button';
import { Mark } from '../_ui/logo';
import { Problem } from '../_ui/problem';
import { callLeague, createLeague, listLeagues } from './calls';
import { LeagueEditor } from './league-editor';
import { Refused } from '../_ui/refused';
import { msg, type Words } from '@/lib/language/words';
import { translated } from '../_language/translated';

function NewLeague({ onMade }: { onMade: (id: string) => void }) {
  const [name, setName] = useState('');
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Words | null>(null);
  async function create(event: SubmitEvent) {
    event.preventDefault();
    setBusy(true);
    const league = await createLeague(name);
    setBusy(false);
    setProblem(league instanceof Refusal ? league.message : null);
    if (league instanceof Refusal) return;
    setName('');
    onMade(league.id);
  }
  return (
    <form onSubmit={(event) => void create(event)} className="flex flex-col gap-2">
      <input
        aria-label={t('Name of a new league')}
        placeholder={t('Name of a new league')}
        dir="auto"
        value={name}
        onChange={({ target }) => setName(target.value)}
        className="field"
      />
      <Button type="submit" size="medium" disabled={busy || name.trim() === ''}>
        {t('Create a league')}
      </Button>
      <Problem>{problem}</Problem>
    </form>
  );
}

export const LeaguesPage = translated('all', msg('Leagues'), function LeaguesPage() {
  const [list, setList] = useState<LeagueList | Refusal | null>(null);
  const [chosen, setChosen] = useState<string | null>(null);
  const [doomed, setDoomed] = useState<string | null>(null);
  // A list that is on the page stays, should the server be away for a moment.
  const refresh = () =>
    listLeagues().then((next) => setList((had) => (next instanceof Refusal ? (had ?? next) : next)));
  useEffect(() => void refresh(), []);
  if (!list) return null;
  if (list instanceof Refusal) return <Refused refusal={list} />;
  const open = list.leagues.find(({ id }) => id === (chosen ?? location.hash.slice(1))) ?? list.leagues[0];

  function choose(id: string) {
    history.replaceState(history.state, '', `#${id}`);
    setChosen(id);
  }

  async function remove(id: string) {
    const outcome = await callLeague(id, '', { method: 'DELETE' });
    await refresh();
    return outcome;
  }

  return (
    <div className="flex min-h-dvh gap-5 p-5 max-lg:flex-col lg:h-dvh">
      <nav aria-label={t('Leagues')} className="flex shrink-0 flex-col gap-3 lg:w-56">
        <h1 className="headline flex items-center gap-3 text-2xl">
          <a href="/" aria-label={t('The host’s menu')} title={t('The host’s menu')}>
            <Mark className="h-7" />
          </a>
          {t('Leagues')}
        </h1>
        <NewLeague onMade={(id) => void refresh().then(() => choose(id))} />
        <ul className="flex min-h-0 flex-col gap-1 overflow-y-auto p-1">
          {list.leagues.map(({ id, name, nights }) => (
            <li key={id}>
              <Button
                look={id === open?.id ? 'primary' : 'quiet'}
                aria-pressed={id === open?.id}
                className="w-full flex-col items-start gap-0! py-1.5"
                onClick={() => choose(id)}
              >
                <bdi className="text-left text-base wrap-anywhere">{name}</bdi>
                <span className="font-normal">
                  {t('{count, plural, one {# night} other {# nights}}', { count: nights })}
                </span>
              </Button>
            </li>
          ))}
          {list.unreadable.map(({ id, message }) => (
            <li key={id} className="text-gold p-2 text-sm wrap-anywhere">
              {message} <Button onClick={() => setDoomed(id)}>{t('league|Delete it')}</Button>
            </li>
          ))}
        </ul>
      </nav>
      <main className="flex min-w-0 flex-1 flex-col gap-3">
        {open ? (
          <LeagueEditor
            key={open.id}
            id={open.id}
            onChanged={() => void refresh()}
            onDelete={() => setDoomed(open.id)}
          />
        ) : (
          <p className="card text-mist p-6 text-lg">
            {t('A league adds up the standings of the nights that you choose. Give it a name, then add its nights.')}
          </p>
        )}
      </main>
      {doomed && (
        <ConfirmDeletion
          title={t('Delete this league?')}
          label={t('Delete the league')}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {t('Its choice of nights and its merged names go. The rooms and their results stay.')}
        </ConfirmDeletion>
      )}
    </div>
  );
});
