import { describe, expect, test } from 'vitest';
import {
  adjust,
  countdown,
  deadlineOf,
  formatTime,
  hold,
  isFresh,
  isLate,
  isSpent,
  start,
  stop,
} from '@/lib/timing/countdown';
import { timeLeft } from '@/lib/timing/countdown';
import { addTrip, clockOffset } from '@/lib/timing/sync';

describe('a countdown', () => {
  const fresh = countdown(5000);
  const running = start(fresh, 1000);

  test.each([
    ['fresh', fresh, 5000, null],
    ['running', running, 4000, 6000],
    ['started twice', start(running, 1500), 4000, 6000],
    ['stopped', stop(running, 1500), 4500, null],
    ['stopped after its end', stop(running, 9000), 0, null],
    ['held', hold(running, 1500), 4500, null],
    ['held after its end', hold(running, 9000), 1, null],
    ['held once spent', hold(stop(running, 9000), 9000), 0, null],
    ['lengthened while stopped', adjust(fresh, 500, 2000), 5500, null],
    ['shortened while running', adjust(running, -500, 2000), 3500, 5500],
    ['shortened past zero', adjust(running, -9000, 2000), 0, null],
  ])('%s', (_, clock, left, deadline) => {
    expect([timeLeft(clock, 2000), deadlineOf(clock), clock.length]).toEqual([left, deadline, 5000]);
  });

  test('is fresh only before it starts, and spent only once stopped at zero', () => {
    const clocks = [fresh, running, stop(running, 2000), stop(running, 6000)];
    expect(clocks.map(isFresh)).toEqual([true, false, false, false]);
    expect(clocks.map(isSpent)).toEqual([false, false, false, true]);
  });

  test('a touch on the deadline is in time', () => {
    expect([isLate(running, 6000), isLate(running, 6001), isLate(fresh, 6001)]).toEqual([false, true, false]);
  });
});

test.each([
  [0, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [125_000, '2:05'],
])('%i ms shows as %s', (left, text) => expect(formatTime(left)).toBe(text));

describe('synchronising', () => {
  const trip = (sent: number, out: number, back: number, offset = 5000) => ({
    sent,
    server: sent + out + offset,
    received: sent + out + back,
  });

  test.each([
    ['an even trip is exact', [trip(0, 20, 20)], 5000],
    ['a lopsided trip is out by half the difference', [trip(0, 100, 20)], 5040],
    ['the quickest legs need not be the same trip’s', [trip(0, 10, 300), trip(400, 400, 10)], 5000],
    ['trips from before a sleep are dropped', [trip(0, 1, 1), trip(1000, 20, 20, 65_000)], 65_000],
    ['so are those from before the server’s clock went back', [trip(0, 1, 1), trip(1000, 20, 20, 2000)], 2000],
  ])('%s', (_, trips, offset) => expect(clockOffset(trips.reduce(addTrip, []))).toBeCloseTo(offset, 1));

  test('only the latest trips are kept', () => {
    const trips = Array.from({ length: 100 }, (_, n) => trip(n * 1000, 20, 20));
    expect(trips.reduce(addTrip, [])).toEqual(trips.slice(-32));
  });
});
