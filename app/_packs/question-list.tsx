import { useEffect, useRef, useState } from 'react';
import { msg, type Words } from '@/lib/language/words';
import { FOUND_AT_ONCE, totalOf, type Findings, type FoundQuestion, type PackListing } from '@/lib/questions/catalogue';
import { Refusal } from '@/lib/refusal';
import { shortened } from '@/lib/words';
import { say, t } from '../_language/say';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import { findQuestions, moveQuestion, putQuestion, type Slot } from './calls';
import { QuestionEditor } from './question-editor';
import { QuestionRows } from './question-rows';
import { keepUnsaved, slotKey, useUnsaved } from './unsaved';
import { useAttempt } from './use-attempt';

/** Waits for a pause in the typing. */
const SEARCH_AFTER = 150;

const BAR = 'card flex flex-wrap items-center gap-2 px-3 py-2 wrap-anywhere';

const named = (text: string) => msg('“{text}”', { text: shortened(text, 60) });

function Unsaved({ onEdit }: { onEdit: (slot: Slot) => void }) {
  return Object.values(useUnsaved()).map(
    (one) =>
      one && (
        <p key={slotKey(one.slot)} className={`${BAR} border-gold!`}>
          <bdi className="mr-auto">{t('Not saved: {question}', { question: named(one.draft.text) })}</bdi>
          <Button onClick={() => onEdit(one.slot)}>{t('Carry on')}</Button>
          <Button onClick={() => keepUnsaved(one.slot, null)}>{t('discard|Drop it')}</Button>
        </p>
      ),
  );
}

interface Props {
  /** A new list means that something has changed. */
  packs: PackListing[];
  /** Left out, all of them. */
  pack?: PackListing;
  onChanged: () => void;
}

export function QuestionList({ packs, pack, onChanged }: Props) {
  const [{ words, offset }, setQuery] = useState({ words: '', offset: 0 });
  const [findings, setFindings] = useState<Findings | Refusal>();
  const [editing, edit] = useState<Slot | null>(null);
  /** The latest deletions and moves to other packs, last first. */
  const [undoable, setUndoable] = useState<{ text: Words; undo: () => Promise<object> }[]>([]);
  const { busy, problem, attempt } = useAttempt();
  const reorders = useRef({ queue: Promise.resolve<object>({}), waiting: 0 });
  const id = pack?.id;
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(
      () =>
        void findQuestions(id, words, offset).then(
          (found) => wanted && reorders.current.waiting === 0 && setFindings(found),
        ),
      words ? SEARCH_AFTER : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, words, offset, packs]);

  const { total = 0, found = [] } = findings instanceof Refusal ? {} : (findings ?? {});
  const turn = (pages: number) => setQuery({ words, offset: offset + pages * FOUND_AT_ONCE });
  const note = (text: Words, undo: () => Promise<object>) => setUndoable((earlier) => [{ text, undo }, ...earlier]);

  /** The list shows it at once, so that the next key counts from the new place. */
  function reorder(one: FoundQuestion, wanted: number) {
    const place = Math.max(0, Math.min(wanted, (pack ? totalOf(pack) : 1) - 1));
    const moved = found.filter((other) => other !== one).toSpliced(Math.max(0, place - offset), 0, one);
    setFindings({ total, found: moved.map((other, at) => ({ ...other, place: offset + at })) });
    const sending = reorders.current;
    sending.waiting++;
    sending.queue = sending.queue
      .then(() => moveQuestion(one, { place }))
      .finally(() => --sending.waiting || onChanged());
    attempt(sending.queue);
  }

  function move(one: FoundQuestion, to: PackListing) {
    attempt(moveQuestion(one, { pack: to.id }).finally(onChanged), () =>
      note(msg('Moved {question} to {pack}.', { question: named(one.question.text), pack: to.name }), () =>
        moveQuestion({ ...one, pack: to.id }, { pack: one.pack, place: one.place }),
      ),
    );
  }

  function deleted(opened: FoundQuestion) {
    // The list can have changed since its editor was opened.
    const {
      pack: home,
      place,
      question,
    } = found.find((one) => one.pack === opened.pack && one.digest === opened.digest) ?? opened;
    note(msg('Deleted {question}.', { question: named(question.text) }), () =>
      putQuestion({ pack: home, before: place }, question),
    );
  }

  const [latest, ...earlier] = undoable;
  return (
    <section aria-label={t('Questions')} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <input
          type="search"
          aria-label={t('verb|Search')}
          placeholder={pack ? t('Search this pack') : t('Search every pack')}
          maxLength={200}
          value={words}
          onChange={({ target }) => setQuery({ words: target.value, offset: 0 })}
          className="field flex-1 basis-48"
        />
        <p role="status" className="text-mist text-sm">
          {findings &&
            (total > found.length && found.length > 0
              ? t('{first} to {last} of {total}', { first: offset + 1, last: offset + found.length, total })
              : t('{count, plural, one {# question} other {# questions}}', { count: total }))}
        </p>
        {(offset > 0 || total > FOUND_AT_ONCE) && (
          <>
            <Button disabled={offset === 0} onClick={() => turn(-1)}>
              {t('page|Previous')}
            </Button>
            <Button disabled={offset + FOUND_AT_ONCE >= total} onClick={() => turn(1)}>
              {t('page|Next')}
            </Button>
          </>
        )}
        {pack && !pack.fromFile && <Button onClick={() => edit({ pack: pack.id })}>{t('Add a question')}</Button>}
      </div>
      <Problem>{findings instanceof Refusal ? findings.message : problem}</Problem>
      <Unsaved onEdit={edit} />
      <QuestionRows
        {...{ found, packs }}
        numbered={pack !== undefined}
        inOrder={pack !== undefined && words === ''}
        onEdit={edit}
        onReorder={reorder}
        onMove={move}
      />
      {latest && (
        <p className={`${BAR} bg-ink-700! sticky bottom-3`}>
          <bdi className="mr-auto">{say(latest.text)}</bdi>
          <Button
            look="primary"
            disabled={busy}
            onClick={() => attempt(latest.undo().finally(onChanged), () => setUndoable(earlier))}
          >
            {t('Undo')}
          </Button>
        </p>
      )}
      {editing && (
        <QuestionEditor
          slot={editing}
          onDeleted={() => 'place' in editing && deleted(editing)}
          onClose={() => {
            edit(null);
            // Even a cancelled edit may have been refused because the list is out of date.
            onChanged();
          }}
        />
      )}
    </section>
  );
}
