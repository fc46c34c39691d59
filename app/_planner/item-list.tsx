import { ArrowDown, Coffee, GripVertical, Presentation, TriangleAlert, Trophy, X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import { titleOf, type Item, type ItemId } from '@/lib/room/rounds/state';
import { say, t } from '../_language/say';
import { Button } from '../_ui/button';
import { classes } from '../_ui/classes';
import { useReorder, type Move } from '../_ui/use-reorder';
import { describeItem } from './words';

const ICONS = { interval: Coffee, slide: Presentation, standings: Trophy };

function Badge({ item, number }: { item: Item; number: number }) {
  const Icon = item.kind === 'round' ? null : ICONS[item.kind];
  const look = Icon || item.skipped ? 'bg-ink-950 text-mist' : 'bg-gold text-ink-950';
  return (
    <span
      aria-hidden
      className={classes('grid size-7 shrink-0 place-items-center rounded-full text-sm font-black', look)}
    >
      {Icon ? <Icon size={15} /> : item.skipped ? '–' : number}
    </span>
  );
}

interface Props {
  items: Item[];
  selected: ItemId | undefined;
  /** How many rounds have been played before these. */
  roundsBefore: number;
  warningOf: (id: ItemId) => string;
  onSelect: (id: ItemId) => void;
  onMove: Move;
  onRemove: (item: Item) => void;
  onSkip: (item: Item) => void;
  /** Skipping is for the night itself, though a skipped item can always be put back. */
  maySkip: boolean;
}

export function ItemList({ items, selected, roundsBefore, warningOf, maySkip, ...on }: Props) {
  const { drag, list, row, handle } = useReorder(on.onMove);
  const help = useId();
  const current = useRef<HTMLLIElement>(null);
  const place = items.findIndex(({ id }) => id === selected);
  useEffect(() => void current.current?.scrollIntoView({ block: 'nearest' }), [selected, place]);
  const rounds = items.filter(({ kind, skipped }) => kind === 'round' && !skipped);
  return (
    <div {...list} className="min-h-0 flex-1 overflow-y-auto px-1 py-1.5">
      <p id={help} hidden>
        {t('Drag it, or press the up and down arrows, Home or End.')}
      </p>
      {items.length === 0 && (
        <p className="border-ink-600 text-mist flex h-full flex-col items-center justify-end gap-2 rounded-xl border-2 border-dashed p-4 text-center">
          {t('Nothing is planned. Add a round with these buttons.')} <ArrowDown className="text-gold" />
        </p>
      )}
      <ol aria-label={t('Running order')} className="flex flex-col gap-1">
        {items.map((item, at) => (
          <li
            key={item.id}
            ref={item.id === selected ? current : undefined}
            {...row(item.id)}
            className={classes(
              'flex scroll-my-2 items-center gap-1 rounded-lg border pr-1',
              item.id === selected ? 'bg-ink-700 border-white' : 'bg-ink-800 hover:border-ink-500 border-transparent',
              drag?.id === item.id && 'opacity-50',
              drag?.gap === at && 'shadow-[0_-4px_0_var(--gold)]',
              drag?.gap === items.length && at === items.length - 1 && 'shadow-[0_4px_0_var(--gold)]',
            )}
          >
            {/* Firefox starts no drag from a button. */}
            <span
              role="button"
              tabIndex={0}
              aria-label={t('Move {title}', { title: titleOf(item) })}
              aria-describedby={help}
              title={t('Drag, or click and press ↑ or ↓')}
              {...handle(item.id)}
              className="text-mist grid w-7 shrink-0 cursor-grab place-items-center self-stretch rounded-lg -outline-offset-2! focus:text-white"
            >
              <GripVertical size={18} />
            </span>
            <button
              type="button"
              aria-current={item.id === selected}
              onClick={() => on.onSelect(item.id)}
              className="flex min-w-0 flex-1 items-center gap-2.5 rounded-lg py-1 text-left -outline-offset-2!"
            >
              <Badge item={item} number={roundsBefore + rounds.indexOf(item) + 1} />
              <span className="min-w-0 leading-tight">
                <bdi className={classes('block truncate font-bold', item.skipped && 'text-mist line-through')}>
                  {say(titleOf(item))}
                </bdi>
                <span className="text-mist block text-sm">{item.skipped ? t('item|Skipped') : describeItem(item)}</span>
                {!item.skipped && warningOf(item.id) && (
                  <span className="text-gold flex gap-1 text-sm font-semibold">
                    <TriangleAlert size={14} className="mt-0.5 shrink-0" /> {warningOf(item.id)}
                  </span>
                )}
              </span>
            </button>
            {(maySkip || item.skipped) && (
              <Button
                look="quiet"
                aria-label={
                  item.skipped
                    ? t('Put back {title}', { title: titleOf(item) })
                    : t('Skip {title}', { title: titleOf(item) })
                }
                onClick={() => on.onSkip(item)}
              >
                {item.skipped ? t('Put back') : t('Skip')}
              </Button>
            )}
            <Button
              look="quiet"
              aria-label={t('Remove {title}', { title: titleOf(item) })}
              title={t('Remove')}
              onClick={() => on.onRemove(item)}
            >
              <X size={16} />
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}
