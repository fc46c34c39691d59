import { onTestFinished, vi } from 'vitest';
import { Monitor } from '@/server/monitor/monitor';
import { systemClock } from '@/server/clock';
import { Precomputer } from '@/server/rooms/precomputer';
import { dial } from '../server/support';

/**
 * Stops the servers' clock, so that allowances refill only when the returned function moves it.
 * Solvers do not start either, since a room changes when one finishes.
 */
export function stopTime() {
  let now = Math.floor(systemClock.now());
  const spy = vi.spyOn(systemClock, 'now').mockImplementation(() => now);
  const studies = vi.spyOn(Precomputer.prototype, 'provideFor').mockReturnValue();
  onTestFinished(() => [spy, studies].forEach((mock) => mock.mockRestore()));
  return (by) => void (now += by);
}

/** What the servers report as faults. */
export function reportedFaults() {
  const spy = vi.spyOn(Monitor.prototype, 'report');
  onTestFinished(() => spy.mockRestore());
  return spy.mock.calls;
}

/** With these options a server believes `from`, so that one test can come from many addresses. */
export const PROXIED = { publicUrl: 'https://quiz.test' };
export const from = (address) => ({ 'x-forwarded-for': address });

/** What a handshake comes to: `accepted`, which leaves the socket open, or the refusal's code. */
export function shake(server, auth, extraHeaders?) {
  const socket = dial(server, auth, { extraHeaders, reconnection: false });
  return new Promise((resolve) =>
    socket.once('connect', () => resolve('accepted')).once('connect_error', (error) => resolve(error['data']?.code)),
  );
}

export const codeOf = ({ body }) => body.error?.code ?? 'accepted';

export const many = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

export function tally(codes) {
  const counts = {};
  for (const code of codes) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}
