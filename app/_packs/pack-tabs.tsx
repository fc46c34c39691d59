import { useState, type ComponentProps, type DragEvent } from 'react';
import { create } from 'zustand';
import { describeCounts, type PackListing } from '@/lib/questions/catalogue';
import { say } from '../_language/say';
import { classes } from '../_ui/classes';

/** While a question is being dragged, what moves it to another pack. */
export const useDragged = create<{ moveTo?: (pack: PackListing) => void }>(() => ({}));

export function Tab({ current, className, ...rest }: ComponentProps<'button'> & { current: boolean }) {
  return (
    <button
      type="button"
      aria-current={current}
      className={classes(
        'rounded-lg px-3 py-2 text-left font-semibold wrap-anywhere',
        current ? 'bg-ink-600' : 'hover:bg-ink-800',
        className,
      )}
      {...rest}
    />
  );
}

/** A question can be dropped on it. */
export function PackTab({ pack, current, onClick }: { pack: PackListing; current: boolean; onClick: () => void }) {
  const moveTo = useDragged(({ moveTo }) => (current || pack.fromFile ? undefined : moveTo));
  const [over, setOver] = useState(false);
  function drag(event: DragEvent) {
    if (!moveTo) return;
    event.preventDefault();
    setOver(event.type === 'dragover' || event.type === 'dragenter');
    if (event.type === 'drop') moveTo(pack);
  }
  return (
    <Tab
      {...{ current, onClick, onDragEnter: drag, onDragOver: drag, onDragLeave: drag, onDrop: drag }}
      className={classes(
        '*:pointer-events-none',
        moveTo && 'outline-gold outline-2 -outline-offset-2',
        moveTo && (over ? 'bg-ink-700' : 'outline-dashed'),
      )}
    >
      <bdi>{pack.name}</bdi>
      <span className="text-mist block text-sm font-normal">{say(describeCounts(pack))}</span>
    </Tab>
  );
}
