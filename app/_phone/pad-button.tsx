import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { hotkey, NUMBERED } from './hotkeys';
import { usePress } from './use-press';

interface TouchProps extends ComponentProps<'button'> {
  /** A key beside its number, such as `a`. */
  chord?: string;
  /** In a list that scrolls, a finger that lands may not be pressing, so it acts as the finger lifts. */
  scrolls?: boolean;
  onPress: (timeStamp: number) => void;
}

/** Acts as the finger lands, and gives that instant. */
export function TouchButton({ chord, scrolls, onPress, className, ...rest }: TouchProps) {
  const press = ({ timeStamp }: { timeStamp: number }) => rest.disabled || onPress(timeStamp);
  return (
    <button
      type="button"
      {...NUMBERED}
      {...hotkey(chord)}
      {...rest}
      onPointerDown={(event) => !scrolls && event.button === 0 && press(event)}
      // A keyboard or a screen reader clicks without a pointer.
      onClick={(event) => (scrolls || event.detail === 0) && press(event)}
      onContextMenu={(event) => event.preventDefault()}
      className={classes(
        'min-h-0 border-b-[6px] border-black/35 transition-transform duration-75 disabled:opacity-40',
        className,
      )}
    />
  );
}

interface Props extends Pick<TouchProps, 'chord' | 'disabled'> {
  action: string;
  params?: object;
  label?: string;
  /** For a buzzer, which takes a press however soon it follows another. */
  repeats?: boolean;
  className: string;
  children: ReactNode;
}

/** Sends an action for the moment in hand. */
export function PadButton({ action, params, label, repeats, className, ...rest }: Props) {
  const { pending, send } = usePress();
  const key = JSON.stringify([action, params]);
  return (
    <TouchButton
      {...rest}
      aria-label={label}
      data-repeats={repeats || undefined}
      onPress={(timeStamp) => send(key, action, params, timeStamp)}
      className={classes(pending === key && 'transform-[scale(0.95)] ring-4 ring-white', className)}
    />
  );
}
