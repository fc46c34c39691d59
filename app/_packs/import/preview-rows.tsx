import { Paperclip } from 'lucide-react';
import { useState } from 'react';
import { isPhrase } from '@/lib/language/words';
import type { FoundRow } from '@/lib/questions/import/found';
import { fileWanted } from '@/lib/questions/import/mends';
import { kindOfFile } from '@/lib/questions/media-files';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { QuestionText, Warning } from '../question-text';
import { leftOff, type Match } from './matches';

const SHOWN_AT_FIRST = 100;

type KeyedRow = FoundRow & { key: string };

function Thumbnail({ file }: { file: File }) {
  const show = (image: HTMLImageElement) => {
    const url = (image.src = URL.createObjectURL(file));
    return () => URL.revokeObjectURL(url);
  };
  // The same function, or each draw would load the picture again.
  const [ref] = useState(() => show);
  return <img ref={ref} alt="" loading="lazy" className="h-12 max-w-24 rounded-md object-contain" />;
}

function Attachment({ one, match }: { one: FoundRow; match: Match }) {
  const name = fileWanted(one);
  if (name === undefined) return null;
  const [file, second] = [match(name), one.files?.[1]];
  if (isPhrase(file)) return <Warning>{file}</Warning>;
  return (
    <>
      <p className="text-team mt-1 flex items-center gap-2 text-sm">
        {kindOfFile(file.name) === 'picture' ? (
          <Thumbnail key={`${file.name} ${file.size}`} file={file} />
        ) : (
          <Paperclip size={16} />
        )}
        <bdi>{file.name}</bdi>
      </p>
      {second && <Warning>{leftOff(second)}</Warning>}
    </>
  );
}

interface Props {
  rows: KeyedRow[];
  /** How many the file has, of which `rows` are the first. */
  total: number;
  unticked: string[];
  match: Match;
  onTick: (key: string, ticked: boolean) => void;
  onEdit: (row: KeyedRow) => void;
}

export function PreviewRows({ rows, total, unticked, match, onTick, onEdit }: Props) {
  const [all, showAll] = useState(false);
  const shown = all ? rows : rows.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-label={t('Questions')} className="card divide-ink-700 divide-y">
      <h3 className="px-3 py-2 font-bold">
        {t('Check that the answers in green are right. Untick a row to leave it out.')}
      </h3>
      <ol className="divide-ink-700 divide-y">
        {shown.map((one) => {
          const { key, row, sheet, question } = one;
          const ticked = !unticked.includes(key);
          return (
            <li key={key} className="flex items-start gap-3 px-3 py-2">
              <label className="text-mist flex w-24 shrink-0 items-start gap-2 text-sm leading-6">
                <input
                  type="checkbox"
                  checked={ticked}
                  onChange={({ target }) => onTick(key, target.checked)}
                  className="accent-gold mt-0.5 size-5 shrink-0"
                />
                <span className="min-w-0">
                  {sheet && (
                    <bdi className="block truncate" title={sheet}>
                      {sheet}
                    </bdi>
                  )}
                  {t('Row {row}', { row })}
                </span>
              </label>
              <div className={classes('min-w-0 flex-1 wrap-anywhere', !ticked && 'line-through')}>
                <QuestionText question={question} />
                {ticked && <Attachment one={one} match={match} />}
              </div>
              <Button
                look="quiet"
                aria-label={t('Edit: {question}', { question: question.text })}
                onClick={() => onEdit(one)}
              >
                {t('Edit')}
              </Button>
            </li>
          );
        })}
      </ol>
      {shown.length < total && (
        <p className="text-mist flex items-center gap-3 px-3 py-2">
          {t('These are the first {count}.', { count: shown.length })}{' '}
          {shown.length < rows.length && <Button onClick={() => showAll(true)}>{t('Show more')}</Button>}
        </p>
      )}
    </section>
  );
}
