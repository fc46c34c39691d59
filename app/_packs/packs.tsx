import { useState } from 'react';
import type { PackListing } from '@/lib/questions/catalogue';
import { t } from '../_language/say';
import { InEnglishNote } from './in-english';
import { Button } from '../_ui/button';
import { Mark } from '../_ui/logo';
import { Problem } from '../_ui/problem';
import { createPack, listPacks, type Source } from './calls';
import { DropSign } from './import/drop-sign';
import { gather, type Dropped } from './import/gather';
import { ImportPreview } from './import/import-preview';
import { pastedSource, useSources, type OnFiles } from './import/use-sources';
import { Welcome } from './import/welcome';
import { PackHeader } from './pack-header';
import { PackTab, Tab } from './pack-tabs';
import { QuestionList } from './question-list';
import { useAttempt } from './use-attempt';

export function Packs({ first, room }: { first: PackListing[]; room: string | null }) {
  const [packs, setPacks] = useState(first);
  /** A pack's id, or one of the two other tabs. */
  const [tab, setTab] = useState('import');
  /** Files that were dropped together are previewed one after another. */
  const [waiting, setWaiting] = useState<{ serial: number; sources: Source[] }>({ serial: 0, sources: [] });
  const [media, setMedia] = useState<Dropped[]>([]);
  const { busy, problem, attempt } = useAttempt();

  function preview(sources: Source[]) {
    setWaiting(({ serial }) => ({ serial: serial + 1, sources }));
    setTab('import');
  }
  const onFiles: OnFiles = (files) =>
    attempt(gather(files), ({ sources, media: added }) => {
      // A sheet that has been mended and dropped again keeps its pictures. One that brings its own does not mix them.
      const kept = sources.length > 0 && added.length > 0 ? [] : media;
      setMedia([...kept.filter(({ file }) => !added.some((one) => one.file.name === file.name)), ...added]);
      if (sources.length > 0) preview(sources);
      else setTab('import');
    });
  /** The next file's `1.jpg` is another picture. */
  function goOn(later: Source[]) {
    if (later.length === 0) setMedia([]);
    preview(later);
  }
  const onText = (text: string) => preview([pastedSource(text)]);
  const dragging = useSources(onFiles, onText);

  function reload(show?: PackListing) {
    attempt(listPacks(), (listed) => {
      setPacks(listed.packs);
      if (show) setTab(show.id);
    });
  }

  const [source, ...later] = waiting.sources;
  const pack = packs.find(({ id }) => id === tab);
  const importing = !pack && tab !== 'search';
  return (
    <div className="mx-auto flex min-h-dvh max-w-[90rem] gap-6 p-4 max-md:flex-col">
      <nav aria-label={t('Packs')} className="flex shrink-0 flex-col gap-1 md:w-72">
        <h1 className="headline mb-3 flex items-center gap-3 text-lg">
          <a href="/" aria-label={t('The host’s menu')} title={t('The host’s menu')}>
            <Mark className="h-8" />
          </a>
          {t('Question packs')}
        </h1>
        <Tab current={importing} onClick={() => setTab('import')}>
          {t('Import questions')}
        </Tab>
        <Tab current={tab === 'search'} onClick={() => setTab('search')}>
          {t('Search every pack')}
        </Tab>
        <hr className="border-ink-700 my-2" />
        {packs.map((one) => (
          <PackTab key={one.id} pack={one} current={one.id === tab} onClick={() => setTab(one.id)} />
        ))}
        <InEnglishNote className="px-3" />
        <Button
          className="mt-2 ml-3 self-start"
          disabled={busy}
          onClick={() => attempt(createPack(t('New pack')), reload)}
        >
          {t('Start an empty pack')}
        </Button>
      </nav>
      <main className="flex min-w-0 flex-1 flex-col gap-3">
        <Problem>{problem}</Problem>
        {/* Hidden and not removed, so that a look at another pack loses no typing or corrections. */}
        <div hidden={!importing}>
          {later.length > 0 && (
            <p className="text-mist mb-3">
              {t('{count, plural, one {# more file} other {# more files}} after this one.', { count: later.length })}
            </p>
          )}
          {source && (
            <ImportPreview
              key={waiting.serial}
              source={source}
              {...{ media, onFiles }}
              onCancel={() => goOn(later)}
              onSaved={(saved) => {
                goOn(later);
                reload(later.length > 0 ? undefined : saved);
              }}
            />
          )}
          <div hidden={Boolean(source)}>
            <Welcome media={media.length} onFiles={onFiles} onText={onText} />
          </div>
        </div>
        {pack && <PackHeader key={`header ${pack.id}`} pack={pack} room={room} onChanged={reload} />}
        {!importing && <QuestionList key={tab} packs={packs} pack={pack} onChanged={reload} />}
      </main>
      {dragging && <DropSign>{t('dragged file|Drop it')}</DropSign>}
    </div>
  );
}
