import { useState } from 'react';
import type { Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';

/** Runs a call to the server, and keeps whether one is under way and why the last was refused. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Words | null>(null);
  function attempt<T>(call: Promise<T | Refusal>, then?: (result: T) => void): void {
    setBusy(true);
    void call.then((result) => {
      setBusy(false);
      setProblem(result instanceof Refusal ? result.message : null);
      if (!(result instanceof Refusal)) then?.(result);
    });
  }
  return { busy, problem, attempt };
}
