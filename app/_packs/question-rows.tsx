import { GripVertical } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import type { FoundQuestion, PackListing } from '@/lib/questions/catalogue';
import { t } from '../_language/say';
import { dateOf } from '../_language/dates';
import { Button } from '../_ui/button';
import { classes } from '../_ui/classes';
import { useReorder } from '../_ui/use-reorder';
import type { Slot } from './calls';
import { useDragged } from './pack-tabs';
import { QuestionText } from './question-text';

interface Props {
  found: FoundQuestion[];
  packs: PackListing[];
  /** They are all of one pack. */
  numbered: boolean;
  /** They are also one after another in it. */
  inOrder: boolean;
  onEdit: (slot: Slot) => void;
  /** `to` can be outside the page, and the pack. */
  onReorder: (one: FoundQuestion, to: number) => void;
  onMove: (one: FoundQuestion, to: PackListing) => void;
}

/** The same through a move, so that its handle keeps the keyboard. A pack can hold one question twice. */
const idsOf = (found: FoundQuestion[]) =>
  found.map(({ digest }, at) => `${digest} ${found.slice(0, at).filter((one) => one.digest === digest).length}`);

export function QuestionRows({ found, packs, numbered, inOrder, onEdit, onReorder, onMove }: Props) {
  const ids = idsOf(found);
  const { drag, list, row, handle } = useReorder((id, to) => {
    const at = ids.indexOf(id);
    const one = found[at];
    if (one) onReorder(one, one.place - at + to(at));
  });
  const dragged = drag?.id;
  const moveTo = useEffectEvent((to: PackListing) => {
    const one = found[ids.indexOf(dragged ?? '')];
    if (one) onMove(one, to);
  });
  useEffect(() => {
    if (dragged === undefined) return;
    useDragged.setState({ moveTo: (to) => moveTo(to) });
    return () => useDragged.setState({ moveTo: undefined });
  }, [dragged]);
  return (
    <ol {...list} className="card divide-ink-700 divide-y empty:hidden">
      {found.map((one, at) => {
        const { pack, place, question, lastAsked } = one;
        const id = ids[at] ?? '';
        const home = packs.find((listed) => listed.id === pack);
        const others = packs.filter((listed) => listed !== home && !listed.fromFile);
        const editable = home?.fromFile === false;
        return (
          <li
            key={id}
            {...(editable && inOrder && row(id))}
            className={classes(
              'flex items-start gap-2 px-3 py-2 max-sm:flex-wrap',
              drag?.id === id && 'opacity-50',
              drag?.gap === at && 'shadow-[0_-4px_0_var(--gold)]',
              drag?.gap === found.length && at === found.length - 1 && 'shadow-[0_4px_0_var(--gold)]',
            )}
          >
            {editable && inOrder && (
              // Firefox starts no drag from a button.
              <span
                role="button"
                tabIndex={0}
                aria-label={t('Reorder: {question}', { question: question.text })}
                title={t('Drag it up, down or onto another pack, or click and press ↑ or ↓')}
                {...handle(id)}
                className="text-mist grid size-7 shrink-0 cursor-grab place-items-center rounded-lg focus:text-white"
              >
                <GripVertical size={18} />
              </span>
            )}
            {numbered && <span className="text-mist min-w-8 text-sm leading-6">{place + 1}</span>}
            <QuestionText
              question={question}
              also={[
                !numbered && (home?.name ?? null),
                lastAsked !== null && t('question|drawn {date}', { date: dateOf(lastAsked) }),
              ]}
            />
            {editable && (
              <div className="flex justify-end gap-1 max-sm:w-full">
                {inOrder && (
                  <Button
                    look="quiet"
                    aria-label={t('Insert above: {question}', { question: question.text })}
                    onClick={() => onEdit({ pack, before: place })}
                  >
                    {t('Insert above')}
                  </Button>
                )}
                {others.length > 0 && (
                  <details className="relative">
                    <summary
                      aria-label={t('Move to another pack: {question}', { question: question.text })}
                      className="text-mist hover:bg-ink-700 grid min-h-8 list-none place-items-center rounded-lg px-2.5 text-sm font-semibold"
                    >
                      {t('Move to…')}
                    </summary>
                    <div className="card absolute right-0 z-10 flex max-h-64 w-56 flex-col gap-1 overflow-y-auto p-1">
                      {others.map((other) => (
                        <Button
                          key={other.id}
                          look="quiet"
                          className="shrink-0 justify-start"
                          onClick={() => onMove(one, other)}
                        >
                          <bdi className="truncate">{other.name}</bdi>
                        </Button>
                      ))}
                    </div>
                  </details>
                )}
                <Button aria-label={t('Edit: {question}', { question: question.text })} onClick={() => onEdit(one)}>
                  {t('Edit')}
                </Button>
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
