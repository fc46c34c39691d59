import { useEffect, useMemo, useState } from 'react';
import { msg, type Words } from '@/lib/language/words';
import type { PackListing, ShortPreview } from '@/lib/questions/catalogue';
import type { Corrections } from '@/lib/questions/import/corrections';
import { fileWanted, mendedRows, NO_MENDS } from '@/lib/questions/import/mends';
import type { Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { importSource, previewSource, type Source } from '../calls';
import { draftOf, type Draft } from '../draft';
import { useAttempt } from '../use-attempt';
import { Columns } from './columns';
import type { Dropped } from './gather';
import { matcher, upload } from './matches';
import { Asking, FilesFound, Problems } from './notices';
import { PreviewRows } from './preview-rows';
import { RowEditor } from './row-editor';
import { Swap } from './swap';
import type { OnFiles } from './use-sources';

const UNREAD = { questions: [], problems: [], sheets: [], moreFiles: [], total: { questions: 0, problems: 0 } };

/** What the server makes of a file. Until it has answered the latest corrections, it is `reading`. */
function usePreview(source: Source, corrections: Corrections) {
  const [read, setRead] = useState<{ corrections: Corrections; preview: ShortPreview | Refusal }>();
  useEffect(() => {
    let wanted = true;
    void previewSource(source, corrections).then((preview) => wanted && setRead({ corrections, preview }));
    return () => void (wanted = false);
  }, [source, corrections]);
  const reading = read?.corrections !== corrections;
  return read?.preview instanceof Refusal ? { reading, refusal: read.preview } : { reading, preview: read?.preview };
}

interface Editing {
  key: string;
  row: number | null;
  question?: Question;
  draft?: Question;
  text?: string;
  message?: string;
}

interface Props {
  source: Source;
  media: Dropped[];
  onFiles: OnFiles;
  onSaved: (pack: PackListing) => void;
  onCancel: () => void;
}

export function ImportPreview({ source, media, onFiles, onSaved, onCancel }: Props) {
  const [name, setName] = useState(source.name.replace(/\.\w+$/, '').slice(0, 80));
  const [corrections, setCorrections] = useState<Corrections>({});
  const [mends, setMends] = useState(NO_MENDS);
  const [editing, edit] = useState<Editing | null>(null);
  /** What was being typed for a row when Escape closed its editor. */
  const [typed, setTyped] = useState<Record<string, Draft | undefined>>({});
  const [refused, setRefused] = useState<ReadonlyMap<File, Words>>(new Map());
  const [sending, setSending] = useState('');
  const { busy, problem, attempt } = useAttempt();
  const { reading, preview, refusal } = usePreview(source, corrections);
  const match = useMemo(() => matcher(media, source, refused), [media, source, refused]);

  const read = preview ?? UNREAD;
  const { questions, problems } = mendedRows(read, mends);
  const ticked = questions.filter(({ key }) => !mends.unticked.includes(key));
  const unlisted = read.total.questions - read.questions.length;
  const count = preview?.query ? 0 : ticked.length + unlisted;
  const names = [...new Set([...ticked.flatMap((one) => fileWanted(one) ?? []), ...read.moreFiles])];

  function correct(next: Corrections) {
    // Another sheet has other rows under the same numbers.
    const sheetOf = ({ sheet = preview?.table?.sheet }: Corrections) => sheet;
    if (sheetOf(next) !== sheetOf(corrections)) setMends(NO_MENDS);
    setCorrections(next);
  }

  function close(key: string, unsaved?: Draft) {
    setTyped({ ...typed, [key]: unsaved });
    edit(null);
  }

  async function save() {
    const sent = await upload(names, match, (done, of) =>
      setSending(t('Sending {number} of {total}…', { number: done + 1, total: of })),
    );
    setSending('');
    if (sent instanceof Refusal) return sent;
    if (sent.refused.size === 0) return importSource(source, corrections, { ...mends, files: sent.files }, name);
    setRefused(new Map([...refused, ...sent.refused]));

    return new Refusal(
      'bad-file',
      msg(
        'Not saved: {count, plural, one {# file cannot be played. Replace it} other {# files cannot be played. Replace them}}, or save again to go without.',
        { count: sent.refused.size },
      ),
    );
  }

  return (
    <div className="flex flex-col gap-3">
      <form
        className="bg-ink-950 sticky top-0 z-10 -my-2 flex flex-wrap items-center gap-2 py-2"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(save(), onSaved);
        }}
      >
        <input
          aria-label={t('The pack’s name')}
          dir="auto"
          value={name}
          onChange={({ target }) => setName(target.value)}
          className="field flex-1 basis-48 text-xl font-bold"
        />
        {/* Only what has been shown may be saved. */}
        <Button type="submit" look="primary" size="medium" disabled={reading || busy || count === 0}>
          {reading
            ? t('Reading…')
            : busy
              ? sending || t('Saving…')
              : t('Save {count, plural, one {# question} other {# questions}}', { count })}
        </Button>
        <Button size="medium" disabled={busy} onClick={onCancel}>
          {t('Cancel')}
        </Button>
        <Problem className="w-full">{refusal?.message ?? problem}</Problem>
      </form>
      {preview && (
        <div
          aria-busy={reading || busy}
          className="flex flex-col gap-3 aria-busy:pointer-events-none aria-busy:opacity-50"
        >
          {preview.query && <Asking query={preview.query} onChosen={(choice) => correct(choice.corrections)} />}
          {problems.length > (preview.query ? 1 : 0) && (
            <Problems
              problems={problems}
              total={preview.total.problems - preview.problems.length + problems.length}
              onMend={preview.query ? undefined : edit}
            />
          )}
          {names.length > 0 && <FilesFound {...{ names, match, onFiles }} />}
          <Swap preview={preview} corrections={corrections} onCorrect={correct} />
          <Columns preview={preview} corrections={corrections} onCorrect={correct} />
          {!preview.query && questions.length > 0 && (
            <PreviewRows
              rows={questions}
              total={questions.length + unlisted}
              unticked={mends.unticked}
              match={match}
              onEdit={edit}
              onTick={(key, on) =>
                setMends({
                  ...mends,
                  unticked: on ? mends.unticked.filter((one) => one !== key) : [...mends.unticked, key],
                })
              }
            />
          )}
        </div>
      )}
      {editing && (
        <RowEditor
          row={editing.row}
          text={editing.text}
          message={editing.message}
          first={typed[editing.key] ?? draftOf(editing.question ?? editing.draft ?? { text: '', answer: '' })}
          onClose={(unsaved) => close(editing.key, unsaved)}
          onMended={(question) => {
            setMends({ ...mends, rows: { ...mends.rows, [editing.key]: question } });
            close(editing.key);
          }}
        />
      )}
    </div>
  );
}
