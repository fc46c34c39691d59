import { vi } from 'vitest';
import { Desk } from '@/app/_console/desk';
import { guardPresses } from '@/app/_ui/press-guard';
import type { Show } from './show';

/** As much of a browser as keys need. Undo it with `vi.unstubAllGlobals`. */
export function stubPage() {
  vi.stubGlobal('Element', class {});
  vi.stubGlobal('reportError', console.error);
  vi.stubGlobal(
    'MutationObserver',
    class {
      disconnect() {}
    },
  );
}

/** The console's own key handling, in front of a show. Its link answers only when `answer` is awaited. */
export function deskAt(show: Show) {
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  guardPresses();
  const sent = [];
  const desk = new Desk({
    mirror: { getState: () => ({ operator: show.operator }) },
    clock: { stamp: () => show.now },
    async send({ action, params, moment }) {
      const error = show.attempt({ action, params, moment: moment ?? null });
      sent.push(action);
      return error ? { ok: false, error } : { ok: true };
    },
  } as never);
  let time = performance.now() + 60_000;
  return {
    desk,
    sent,
    /** `after` the press before it. */
    key(key: string, after = 0) {
      const timeStamp = (time += after);
      page.dispatchEvent(
        Object.defineProperty(Object.assign(new Event('keydown'), { key }), 'timeStamp', { value: timeStamp }),
      );
      desk.pressKey(key, timeStamp);
    },
    click: (control: string) => desk.pressControl(control, time),
    answer: () => new Promise(setImmediate),
  };
}
