import { type ReactNode } from 'react';
import type { TurnCommand } from '@/lib/games/risk/move';
import { t } from '../../../_language/say';
import { hotkey } from '../../../_phone/hotkeys';
import { usePress } from '../../../_phone/use-press';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import { Icon } from '../icon';

export function useSend(): (order: TurnCommand) => void {
  const { send } = usePress();
  return ({ action, params }) => send(action, action, params, performance.now());
}

const LOOKS = { main: 'bg-gold text-ink-950', fierce: 'bg-rival-deep', plain: 'bg-ink-700' };

/** Nothing here is a race, so it acts as the finger lifts. */
export function Send({
  order,
  look = 'main',
  chord = 'Enter',
  children,
}: {
  order: TurnCommand | null;
  look?: keyof typeof LOOKS;
  chord?: string;
  children: ReactNode;
}) {
  const send = useSend();
  const { pending } = usePress();
  return (
    <button
      type="button"
      disabled={!order}
      {...hotkey(chord)}
      onClick={() => order && send(order)}
      className={classes(
        'min-h-13 flex-1 rounded-2xl border-b-4 border-black/35 px-2 text-lg leading-tight font-extrabold',
        !order && 'opacity-40',
        LOOKS[look],
        pending === order?.action && 'ring-4 ring-white',
      )}
    >
      {children}
    </button>
  );
}

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Adds buttons for the two ends. */
  ends?: boolean;
  /** The keys for fewer and more. */
  chords?: [string, string];
  onChange: (value: number) => void;
}

export function Stepper({
  label,
  value,
  min,
  max,
  ends,
  chords = ['ArrowLeft', 'ArrowRight'],
  onChange,
}: StepperProps) {
  const step = (name: string, text: string, to: number, chord: string) => (
    <button
      type="button"
      aria-label={name}
      data-repeats
      {...hotkey(chord)}
      disabled={to < min || to > max || to === value}
      onClick={() => onChange(to)}
      className={classes(
        'bg-ink-700 h-11 w-11 shrink-0 rounded-xl font-extrabold disabled:opacity-35',
        text.length === 1 ? 'text-2xl' : 'text-sm',
      )}
    >
      {text}
    </button>
  );
  return (
    <div role="group" aria-label={label} className="flex min-w-0 flex-1 items-center gap-1">
      {ends && step(t('{label}: min', { label }), t('minimum|Min'), min, 'ArrowDown')}
      {step(t('{label}: fewer', { label }), '−', value - 1, chords[0])}
      <p className="min-w-0 flex-1 text-center leading-none">
        <output className="block text-2xl leading-none font-black">{value}</output>
        <FitText max={12} min={9} className="text-mist h-5 leading-none">
          {label}
        </FitText>
      </p>
      {step(t('{label}: more', { label }), '+', value + 1, chords[1])}
      {ends && step(t('{label}: max', { label }), t('maximum|Max'), max, 'ArrowUp')}
    </div>
  );
}

export const Row = ({ children }: { children: ReactNode }) => <div className="flex shrink-0 gap-2">{children}</div>;

export function Back({ onClick }: { onClick: () => void }) {
  return (
    <button
      type="button"
      aria-label={t('go back|Back')}
      {...hotkey('Escape')}
      onClick={onClick}
      className="bg-ink-700 grid w-11 shrink-0 place-items-center rounded-xl"
    >
      <Icon of="back" />
    </button>
  );
}
