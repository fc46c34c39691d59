import { expect, onTestFinished, test, vi } from 'vitest';
import { Showing } from '@/server/broadcast/showing';

/** Two drafts, on a clock that only they move. Gives what happens before and after the save. */
function twoDrafts() {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const costs = [];
  return async (consoleTakes, faults = 0) => {
    const events = [];
    const draft = (name, takes) => () => {
      now += takes;
      if (name === 'console' && faults-- > 0) throw new Error('undrawable');
      events.push(`draft ${name}`);
      return () => events.push(`send ${name}`);
    };
    const showing = new Showing(null, [draft('display', 0.1), draft('console', consoleTakes)], costs);
    showing.workAhead();
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
    events.push('saved');
    showing.send();
    return events.join(', ');
  };
}

const AHEAD = 'draft display, draft console, saved, send display, send console';
const AFTER = 'draft display, saved, send display, draft console, send console';

test('a draft that has been slow waits until the display has heard, and goes ahead again once it is quick', async () => {
  const show = twoDrafts();
  expect([await show(0.5), await show(1.5), await show(0.5), await show(0.5), await show(0.5)]).toEqual([
    AHEAD,
    AHEAD,
    AFTER,
    AFTER,
    AHEAD,
  ]);
});

test('a draft that throws ahead of the save is tried again after it, where its fault can be reported', async () => {
  const show = twoDrafts();
  expect(await show(0, 1)).toBe(AFTER);
  await expect(show(0, 2)).rejects.toThrow('undrawable');
});
