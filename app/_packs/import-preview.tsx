import { useEffect, useState } from 'react';
import type { PackListing, ShortPreview } from '@/lib/questions/catalogue';
import type { Corrections } from '@/lib/questions/import/corrections';
import { Refusal } from '@/lib/refusal';
import { countOf } from '@/lib/words';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import { importSource, previewSource, type Source } from './calls';
import { Columns } from './columns';
import { QuestionText } from './question-text';
import { Swap } from './swap';
import { useAttempt } from './use-attempt';
import { ProblemItems } from './problem-items';

const SHOWN_AT_FIRST = 100;

function Problems({ preview: { problems, total } }: { preview: ShortPreview }) {
  const inRows = problems.some(({ row }) => row !== null);
  return (
    <section aria-label="Problems" className="card border-gold! p-3">
      {inRows && (
        <h3 className="text-gold font-bold">
          {countOf(total.problems, 'problem')}. Rows with one are left out, and the rest are kept.
        </h3>
      )}
      <ul className="max-h-44 overflow-y-auto wrap-anywhere">
        <ProblemItems problems={problems} total={total.problems} />
      </ul>
    </section>
  );
}

function Questions({ preview: { questions, total } }: { preview: ShortPreview }) {
  const [all, showAll] = useState(false);
  const shown = all ? questions : questions.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-label="Questions" className="card divide-ink-700 divide-y">
      <h3 className="px-3 py-2 font-bold">Check that the ticked answers are the right ones.</h3>
      <ol className="divide-ink-700 divide-y">
        {shown.map(({ row, sheet, question }) => (
          <li key={`${sheet} ${row}`} className="flex gap-3 px-3 py-2">
            <span className="text-mist w-16 shrink-0 text-sm leading-6">
              {sheet && (
                <bdi className="block truncate" title={sheet}>
                  {sheet}
                </bdi>
              )}
              Row {row}
            </span>
            <QuestionText question={question} />
          </li>
        ))}
      </ol>
      {shown.length < total.questions && (
        <p className="text-mist flex items-center gap-3 px-3 py-2">
          These are the first {shown.length}.{' '}
          {shown.length < questions.length && <Button onClick={() => showAll(true)}>Show more</Button>}
        </p>
      )}
    </section>
  );
}

interface Props {
  source: Source;
  onSaved: (pack: PackListing) => void;
  onCancel: () => void;
}

export function ImportPreview({ source, onSaved, onCancel }: Props) {
  const [name, setName] = useState(source.name.replace(/\.\w+$/, '').slice(0, 80));
  const [corrections, correct] = useState<Corrections>({});
  const [read, setRead] = useState<{ corrections: Corrections; preview: ShortPreview | Refusal }>();
  const { busy, problem, attempt } = useAttempt();
  useEffect(() => {
    let wanted = true;
    void previewSource(source, corrections).then((preview) => wanted && setRead({ corrections, preview }));
    return () => void (wanted = false);
  }, [source, corrections]);

  // Only what has been shown may be saved.
  const reading = read?.corrections !== corrections;
  const preview = read?.preview instanceof Refusal ? undefined : read?.preview;
  const count = preview?.total.questions ?? 0;
  return (
    <div className="flex flex-col gap-3">
      <form
        className="bg-ink-950 sticky top-0 z-10 -my-2 flex flex-wrap items-center gap-2 py-2"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(importSource(source, corrections, name), onSaved);
        }}
      >
        <input
          aria-label="The pack’s name"
          dir="auto"
          value={name}
          onChange={({ target }) => setName(target.value)}
          className="field flex-1 basis-48 text-xl font-bold"
        />
        <Button type="submit" look="primary" size="medium" disabled={reading || busy || count === 0}>
          {reading ? 'Reading…' : busy ? 'Saving…' : `Save ${countOf(count, 'question')}`}
        </Button>
        <Button size="medium" onClick={onCancel}>
          Cancel
        </Button>
        <Problem className="w-full">{read?.preview instanceof Refusal ? read.preview.message : problem}</Problem>
      </form>
      {preview && (
        <div aria-busy={reading} className="flex flex-col gap-3 aria-busy:pointer-events-none aria-busy:opacity-50">
          {preview.query && (
            <section aria-label="A question for you" className="bg-gold text-ink-950 rounded-xl p-3">
              <h3 className="mb-2 text-lg font-bold wrap-anywhere">{preview.query.text}</h3>
              <div className="flex flex-wrap gap-2 text-white">
                {preview.query.choices.map(({ label, corrections: chosen }, place) => (
                  <Button key={place} size="medium" className="text-left wrap-anywhere" onClick={() => correct(chosen)}>
                    {label}
                  </Button>
                ))}
              </div>
            </section>
          )}
          {preview.problems.length > 0 && !(preview.query && count === 0 && preview.problems.length === 1) && (
            <Problems preview={preview} />
          )}
          <Swap preview={preview} corrections={corrections} onCorrect={correct} />
          <Columns preview={preview} corrections={corrections} onCorrect={correct} />
          {count > 0 && <Questions preview={preview} />}
        </div>
      )}
    </div>
  );
}
