'use client';

import { FileUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Refusal } from '@/lib/refusal';
import { BUNDLED } from '@/lib/shows/bundled';
import type { ShowList } from '@/lib/shows/prepared';
import { readyMade } from '@/lib/shows/ready-made';
import { say, t } from '../_language/say';
import { InEnglishNote } from '../_packs/in-english';
import { dateAndTimeOf } from '../_language/dates';
import { DropSign } from '../_packs/import/drop-sign';
import { useAttempt } from '../_packs/use-attempt';
import { chosen, UNREADABLE, type Dropped } from '../_packs/import/gather';
import { useDroppedFiles } from '../_packs/import/use-sources';
import { addBundledShow, createShow, importShow, isShowFile, listShows } from '../_planner/calls';
import { FileButton } from '../_planner/file-button';
import { importRounds, type Imported } from '../_planner/import-rounds';
import { ImportReport } from '../_planner/import-report';
import { Button } from '../_ui/button';
import { Mark } from '../_ui/logo';
import { Problem } from '../_ui/problem';
import { NoShow } from './no-show';
import { DeleteButton, openShow, ShowButtons } from './show-buttons';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

const empty = () => ({ about: t('An empty running order, to fill as you like.'), show: { name: t('New show') } });

const starts = () => [
  ...BUNDLED.map(({ id, name, about }) => ({ name, about: say(about), start: () => addBundledShow(id) })),
  ...[...readyMade(say), empty()].map(({ show, about }) => ({ name: show.name, about, start: () => createShow(show) })),
];

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="flex flex-col gap-2">
      <h2 className="caption text-mist text-sm">{title}</h2>
      {children}
    </section>
  );
}

function Kept({ list: { shows, unreadable }, reload }: { list: ShowList; reload: () => void }) {
  const row = 'flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-2.5';
  return (
    <ul className="card divide-ink-700 divide-y">
      {shows.map(({ id, name, rounds, updatedAt }) => (
        <li key={id} className={row}>
          <a href={`/shows/${id}`} className="group min-w-0 flex-1 basis-56 wrap-anywhere">
            <bdi className="group-hover:text-gold text-lg font-bold underline">{name}</bdi>
            <span className="text-mist block text-sm">
              {t('{rounds, plural, one {# round} other {# rounds}}, changed {date}', {
                rounds,
                date: dateAndTimeOf(updatedAt),
              })}
            </span>
          </a>
          <ShowButtons id={id} name={name} onCopied={reload} onDeleted={reload} />
        </li>
      ))}
      {unreadable.map(({ id, name, message }) => (
        <li key={id} className={row}>
          <p className="text-gold min-w-0 flex-1 wrap-anywhere">{message}</p>
          <DeleteButton id={id} name={name ?? t('This show')} onDeleted={reload} />
        </li>
      ))}
    </ul>
  );
}

function Shows({ list, reload }: { list: ShowList; reload: () => void }) {
  const [starting, reading] = [useAttempt(), useAttempt()];
  const [imports, setImports] = useState<(Imported & { id: string })[]>([]);

  async function importAll(files: Dropped[]) {
    setImports([]);
    const others: Dropped[] = [];
    for (const one of files) {
      if (one.path.includes('/') || !(await isShowFile(one.file))) {
        others.push(one);
        continue;
      }
      const kept = await importShow(one.file);
      if (kept instanceof Refusal) return kept;
      if (files.length === 1) return openShow(kept);
      reload();
    }
    if (others.length === 0 && files.length > 0) return;
    for await (const imported of importRounds(others)) {
      if (imported instanceof Refusal) return imported;
      const made = await createShow({ name: imported.name, items: imported.items });
      if (made instanceof Refusal) return made;
      // Problems have to be seen first.
      if (imported.alone && others.length === files.length && imported.total.problems === 0) return openShow(made);
      setImports((earlier) => [...earlier, { ...imported, id: made.id }]);
      reload();
    }
  }
  const dragging = useDroppedFiles((files) =>
    reading.attempt(Promise.resolve(files).then(importAll, () => UNREADABLE)),
  );

  return (
    <main className="mx-auto flex max-w-5xl flex-col gap-6 p-4">
      <header>
        <h1 className="headline flex items-center gap-3 text-lg">
          <a href="/" aria-label={t('The host’s menu')} title={t('The host’s menu')}>
            <Mark className="h-8" />
          </a>
          {t('Shows')}
        </h1>
        <p className="text-mist mt-2">
          {t(
            'A show is an evening that you prepare beforehand. Make a room from it on the night, as often as you like.',
          )}
        </p>
      </header>
      <Section title={t('Start a new show')}>
        <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {starts().map(({ name, about, start }) => (
            <button
              key={name}
              type="button"
              disabled={starting.busy}
              onClick={({ detail }) => detail < 2 && starting.attempt(start(), openShow)}
              className="card hover:border-gold flex flex-col gap-1 p-4 text-left"
            >
              <b className="text-gold text-lg">{name}</b> <span className="text-mist text-sm">{about}</span>
            </button>
          ))}
          <div className="border-ink-500 flex flex-col items-start gap-2 rounded-xl border-2 border-dashed p-3.5">
            <FileButton
              label={t('Workbook')}
              busy={reading.busy}
              onFile={(file) => reading.attempt(importAll(chosen([file])))}
            >
              <FileUp size={15} className="text-gold" /> {t('Rounds from a workbook')}
            </FileButton>
            <p className="text-mist text-sm">
              {t(
                'Or drop it here, alone or in a folder with its pictures and clips. Each sheet, or each name in a Round column, becomes a round.',
              )}
            </p>
          </div>
          <div className="border-ink-500 flex flex-col items-start gap-2 rounded-xl border-2 border-dashed p-3.5">
            <FileButton
              label={t('Show’s file')}
              busy={reading.busy}
              onFile={(file) => reading.attempt(importShow(file), openShow)}
            >
              <FileUp size={15} className="text-gold" /> {t('Open a show’s file')}
            </FileButton>
            <p className="text-mist text-sm">{t('Or drop it here. It brings its questions, pictures and clips.')}</p>
          </div>
        </div>
        <InEnglishNote />
        <Problem>{starting.problem ?? reading.problem}</Problem>
        {imports.map((imported) => (
          <ImportReport key={imported.id} imported={imported}>
            <Button look="primary" onClick={() => openShow(imported)}>
              {t('Open the show')}
            </Button>
          </ImportReport>
        ))}
      </Section>
      {list.shows.length + list.unreadable.length > 0 && (
        <Section title={t('Your shows')}>
          <Kept list={list} reload={reload} />
        </Section>
      )}
      {dragging && <DropSign>{t('Drop it to make a show')}</DropSign>}
    </main>
  );
}

export const ShowsPage = translated('all', msg('Shows'), function ShowsPage() {
  const [list, setList] = useState<ShowList | Refusal | null>(null);
  const reload = () => void listShows().then(setList);
  useEffect(() => {
    reload();
    // Going back can bring the page out of the browser's memory, as it was.
    const shown = ({ persisted }: PageTransitionEvent) => persisted && reload();
    window.addEventListener('pageshow', shown);
    return () => window.removeEventListener('pageshow', shown);
  }, []);
  if (!list) return null;
  return list instanceof Refusal ? <NoShow refusal={list} /> : <Shows list={list} reload={reload} />;
});
