import { useEffect, useState } from 'react';
import { FOUND_AT_ONCE, type Findings, type PackListing } from '@/lib/questions/catalogue';
import { Refusal } from '@/lib/refusal';
import { countOf } from '@/lib/words';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import { findQuestions, type Slot } from './calls';
import { QuestionEditor } from './question-editor';
import { QuestionText } from './question-text';

/** Waits for a pause in the typing. */
const SEARCH_AFTER = 150;

const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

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
  const id = pack?.id;
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(
      () => void findQuestions(id, words, offset).then((found) => wanted && setFindings(found)),
      words ? SEARCH_AFTER : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, words, offset, packs]);

  const { total = 0, found = [] } = findings instanceof Refusal ? {} : (findings ?? {});
  const turn = (pages: number) => setQuery({ words, offset: offset + pages * FOUND_AT_ONCE });
  return (
    <section aria-label="Questions" className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <input
          type="search"
          aria-label="Search"
          placeholder={`Search ${pack ? 'this pack' : 'every pack'}`}
          maxLength={200}
          value={words}
          onChange={({ target }) => setQuery({ words: target.value, offset: 0 })}
          className="field flex-1 basis-48"
        />
        <p role="status" className="text-mist text-sm">
          {findings &&
            (total > found.length && found.length > 0
              ? `${offset + 1} to ${offset + found.length} of ${total}`
              : countOf(total, 'question'))}
        </p>
        {(offset > 0 || total > FOUND_AT_ONCE) && (
          <>
            <Button disabled={offset === 0} onClick={() => turn(-1)}>
              Previous
            </Button>
            <Button disabled={offset + FOUND_AT_ONCE >= total} onClick={() => turn(1)}>
              Next
            </Button>
          </>
        )}
        {pack && !pack.fromFile && <Button onClick={() => edit({ pack: pack.id })}>Add a question</Button>}
      </div>
      <Problem>{findings instanceof Refusal ? findings.message : null}</Problem>
      <ol className="card divide-ink-700 divide-y empty:hidden">
        {found.map((one) => {
          const home = packs.find((listed) => listed.id === one.pack);
          return (
            <li key={`${one.pack} ${one.place}`} className="flex items-start gap-3 px-3 py-2">
              {pack && <span className="text-mist min-w-8 text-sm leading-6">{one.place + 1}</span>}
              <QuestionText
                question={one.question}
                also={[!pack && (home?.name ?? null), one.lastAsked !== null && `drawn ${day.format(one.lastAsked)}`]}
              />
              {home?.fromFile === false && (
                <Button aria-label={`Edit: ${one.question.text}`} onClick={() => edit(one)}>
                  Edit
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {editing && (
        <QuestionEditor
          slot={editing}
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
