import { memo, useLayoutEffect, useRef, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import type { Settings } from '@/lib/games/paper/settings';
import type { Mark } from '@/lib/games/paper/state';
import { say } from '../../../_language/say';
import { useSpeech } from '../../../_language/translated';
import { classes } from '../../../_ui/classes';
import { isSecondPress } from '../../../_ui/press-guard';
import { keyOf, markText, type Cell, type Drafts } from './drafts';
import { move, stepFor } from './moves';

interface Props extends Cell, Settings {
  label: string;
  mark: Mark;
  /** The console's key for typing comes here. */
  entry: boolean;
  drafts: Drafts;
}

/** A bad mark stays in its cell while the keyboard moves on. Holding it back would put each later mark a row out. */
export const MarkField = memo(function MarkField({ side, column, columns, most, label, mark, entry, drafts }: Props) {
  useSpeech();
  const cell = { side, column };
  const draft = useStore(drafts.store, (all) => all[keyOf(cell)]);
  const field = useRef<HTMLInputElement>(null);
  const text = draft?.text ?? markText(mark);
  const typing = draft?.is === 'typed';
  // When undo changes the mark under the keyboard, the next key has to replace it and not add to it.
  useLayoutEffect(() => {
    if (!typing && document.activeElement === field.current) field.current?.select();
  }, [text, typing]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape' && draft && draft.is !== 'sent') {
      event.preventDefault();
      return drafts.drop(cell);
    }
    const step = stepFor(event, columns);
    if (step === null) return;
    event.preventDefault();
    // A doubled Enter would skip a row, and give every later mark to the wrong sheet.
    if (event.key === 'Enter' && step > 0 && !typing && isSecondPress()) return;
    if (typing) drafts.send(cell, most);
    move(event.currentTarget, step);
  }

  return (
    <input
      ref={field}
      data-cell={keyOf(cell)}
      data-panel-field={entry || undefined}
      aria-label={label}
      aria-invalid={draft?.is === 'refused'}
      title={draft?.is === 'refused' ? say(draft.why) : undefined}
      inputMode="decimal"
      autoComplete="off"
      value={text}
      onChange={(event) => drafts.type(cell, event.target.value)}
      onFocus={(event) => event.target.select()}
      // Another window taking the keyboard must not send half a mark.
      onBlur={(event) => document.activeElement !== event.target && drafts.send(cell, most)}
      onKeyDown={onKeyDown}
      className={classes(
        'field aria-invalid:border-rival aria-invalid:bg-rival-deep scroll-my-12 scroll-mr-20 scroll-ml-52 px-1! py-0.5! text-center font-bold outline-offset-0! aria-invalid:line-through',
        columns > 1 ? 'w-12' : 'w-24',
      )}
    />
  );
});
