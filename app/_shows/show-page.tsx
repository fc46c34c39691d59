'use client';

import { ArrowLeft, Check } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Refusal } from '@/lib/refusal';
import { say, t } from '../_language/say';
import { useAttempt } from '../_packs/use-attempt';
import { createShow, findShow } from '../_planner/calls';
import { Planner } from '../_planner/planner';
import { Button } from '../_ui/button';
import { Choice } from '../_ui/choice';
import { CommitField } from '../_ui/commit-field';
import { Draft, isConflict } from './draft';
import { NoShow } from './no-show';
import { openShow, ShowButtons } from './show-buttons';
import { LookSettings, TeamSettings } from './show-settings';
import { msg, sentences } from '@/lib/language/words';
import { translated } from '../_language/translated';

const PARTS = [
  ['order', msg('Running order')],
  ['teams', msg('Teams and jokers')],
  ['look', msg('Title, theme and logo')],
] as const;

function Trouble({ draft, trouble }: { draft: Draft; trouble: Refusal }) {
  const { busy, problem, attempt } = useAttempt();
  function keepMine() {
    const { show } = draft.state.getState();
    attempt(createShow(show), (copy) => {
      draft.abandon();
      openShow(copy);
    });
  }
  function dropMine() {
    draft.abandon();
    location.reload();
  }
  return (
    <div role="alert" className="bg-rival-deep flex flex-wrap items-center gap-3 rounded-xl p-3 font-semibold">
      <p className="flex-1 basis-72 wrap-anywhere">
        {say(problem ?? sentences(trouble.message, msg('Your changes are still on this page.')))}
      </p>
      {isConflict(trouble) && (
        <>
          <Button disabled={busy} onClick={keepMine}>
            {t('Keep mine as a copy')}
          </Button>
          <Button onClick={dropMine}>{t('Drop my changes')}</Button>
        </>
      )}
    </div>
  );
}

function Editor({ draft }: { draft: Draft }) {
  const { show, saved, trouble } = useStore(draft.state);
  const [part, setPart] = useState<(typeof PARTS)[number][0]>('order');
  useEffect(() => {
    function leaving(event: BeforeUnloadEvent) {
      // A field saves as it is left.
      (document.activeElement as HTMLElement | null)?.blur();
      if (draft.unsaved) event.preventDefault();
    }
    window.addEventListener('beforeunload', leaving);
    return () => window.removeEventListener('beforeunload', leaving);
  }, [draft]);

  return (
    <main className="mx-auto flex max-w-[90rem] flex-col gap-3 p-4 lg:h-dvh lg:min-h-[32rem]">
      <h1 className="sr-only">{show.name}</h1>
      <header className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <a
          href="/shows"
          onClick={(event) => {
            if (!draft.unsaved) return;
            event.preventDefault();
            void draft.save().then(() => location.assign('/shows'));
          }}
          className="text-mist flex min-h-8 items-center gap-1 font-semibold hover:text-white"
        >
          <ArrowLeft size={18} /> {t('All shows')}
        </a>
        <div className="grid flex-1 basis-56 grid-cols-1">
          <CommitField
            aria-label={t('The show’s name')}
            value={show.name}
            onCommit={(name) => draft.change({ name })}
            className="text-xl font-bold"
          />
        </div>
        <p
          role="status"
          aria-label={t('status|Saving')}
          className="text-mist flex min-w-24 items-center gap-1 text-sm font-semibold"
        >
          {show === saved && <Check size={16} className="text-good" />}
          {show === saved ? t('Saved') : trouble ? <span className="text-rival">{t('Not saved')}</span> : t('Saving…')}
        </p>
        <ShowButtons
          id={draft.id}
          name={show.name}
          look="primary"
          size="medium"
          saved={() => draft.save()}
          onCopied={openShow}
          onDeleted={() => {
            draft.abandon();
            location.replace('/shows');
          }}
        />
      </header>
      {trouble && <Trouble draft={draft} trouble={trouble} />}
      <div className="border-ink-700 border-b pb-2">
        <Choice
          label={t('Part of the show')}
          value={part}
          options={PARTS.map(([id, name]) => [id, say(name)])}
          onChange={setPart}
        />
      </div>
      {/* Hidden and not removed, so that a removal can still be taken back after a look at the teams. */}
      <div hidden={part !== 'order'} className="min-h-0 flex-1">
        <Planner items={show.items} onEdit={(edit) => draft.edit(edit)} />
      </div>
      {part !== 'order' && (
        <div className="card min-h-0 overflow-y-auto p-4">
          {part === 'teams' ? <TeamSettings show={show} draft={draft} /> : <LookSettings show={show} draft={draft} />}
        </div>
      )}
    </main>
  );
}

export const ShowPage = translated('all', msg('Plan an evening'), function ShowPage({ id }: { id: string }) {
  const [draft, setDraft] = useState<Draft | Refusal | null>(null);
  useEffect(() => void findShow(id).then((kept) => setDraft(kept instanceof Refusal ? kept : new Draft(kept))), [id]);
  if (!draft) return null;
  return draft instanceof Refusal ? <NoShow refusal={draft} /> : <Editor draft={draft} />;
});
