import type { ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { hotkey, NUMBERED } from './hotkeys';
import { usePress } from './use-press';

interface Props {
  action: string;
  params?: object;
  label?: string;
  /** A key beside its number, such as `a`. */
  chord?: string;
  disabled?: boolean;
  /** For a buzzer, which takes a press however soon it follows another. */
  repeats?: boolean;
  className: string;
  children: ReactNode;
}

/** Acts as the finger lands, and carries that instant. */
export function PadButton({ action, params, label, chord, disabled, repeats, className, children }: Props) {
  const { pending, send } = usePress();
  const key = JSON.stringify([action, params]);
  const press = ({ timeStamp }: { timeStamp: number }) => disabled || send(key, action, params, timeStamp);
  return (
    <button
      type="button"
      aria-label={label}
      {...NUMBERED}
      {...hotkey(chord)}
      disabled={disabled}
      data-repeats={repeats || undefined}
      onPointerDown={(event) => event.button === 0 && press(event)}
      // A keyboard or a screen reader clicks without a pointer.
      onClick={(event) => event.detail === 0 && press(event)}
      onContextMenu={(event) => event.preventDefault()}
      className={classes(
        'min-h-0 border-b-[6px] border-black/35 transition-transform duration-75 disabled:opacity-40',
        pending === key && 'transform-[scale(0.95)] ring-4 ring-white',
        className,
      )}
    >
      {children}
    </button>
  );
}
