import { createContext, use, useRef, useState, type ReactNode } from 'react';
import { useLink } from '../_client/use-link';
import { useHotkeys } from './hotkeys';
import './hotkeys.css';

interface Press {
  /** The key of the press that is on its way. */
  pending: string | null;
  send: (key: string, action: string, params: object | undefined, timeStamp: number) => void;
}

const PressContext = createContext<Press>({ pending: null, send: () => {} });

export const usePress = (): Press => use(PressContext);

const PROBLEM_SHOWN = 4000;

/** Sends a phone's presses, one at a time for each moment, and says why when one did not count. */
export function Pressing({ moment, children }: { moment: number; children: ReactNode }) {
  const link = useLink();
  useHotkeys();
  const [pending, setPending] = useState<{ key: string; moment: number } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  // Two fingers can land before React redraws.
  const sending = useRef<number | null>(null);
  const fading = useRef<ReturnType<typeof setTimeout>>(undefined);

  async function send(key: string, action: string, params: object | undefined, timeStamp: number) {
    if (sending.current === moment) return;
    sending.current = moment;
    const answered = link.send({ action, params, moment, pressedAt: link.clock.stamp(timeStamp) });
    // iOS has none.
    navigator.vibrate?.(30);
    setPending({ key, moment });
    const ack = await answered;
    if (sending.current !== moment) return;
    sending.current = null;
    setPending(null);
    setProblem(ack.ok ? null : ack.error.message);
    clearTimeout(fading.current);
    fading.current = setTimeout(setProblem, PROBLEM_SHOWN, null);
  }

  return (
    <PressContext
      value={{ pending: pending?.moment === moment ? pending.key : null, send: (...press) => void send(...press) }}
    >
      {children}
      {problem && (
        <p
          role="alert"
          className="text-ink-950 pointer-events-none absolute inset-x-0 top-0 rounded-xl bg-white p-3 text-center font-bold"
        >
          {problem}
        </p>
      )}
    </PressContext>
  );
}
