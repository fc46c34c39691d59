import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundPress, MAX_REACH, qualityOf, UNTIMED_REACH } from '@/lib/timing/link';
import { addTrip, clockOffset, TRIPS_KEPT } from '@/lib/timing/sync';
import { Links } from '@/server/broadcast/links';
import { seeded } from '../support/seeded';

const steady = (trip, count = TRIPS_KEPT) => Array(count).fill(trip);

describe('a link’s quality', () => {
  test.each([
    ['a cable', steady(2), { ping: 2, reach: 26, grade: 'good' }],
    ['a slow, steady link', steady(300), { ping: 300, reach: 175, grade: 'fair' }],
    ['a quick, jittery one', [...steady(10, 16), ...steady(60, 16)], { ping: 60, reach: 180, grade: 'fair' }],
    ['a few stalls', [...steady(2, 28), ...steady(3000, 4)], { ping: 2, reach: 26, grade: 'good' }],
    ['one that needs more than the room will wait', steady(900), { ping: 900, reach: 300, grade: 'poor' }],
  ])('%s', (_, trips, quality) => expect(qualityOf(trips)).toEqual(quality));

  test('reaches both ways for a phone that shows the stage, within the same limit', () => {
    expect(qualityOf(steady(200), true)).toEqual({ ping: 200, reach: 225, grade: 'fair' });
    expect(qualityOf(steady(300), true)).toEqual({ ping: 300, reach: MAX_REACH, grade: 'poor' });
  });

  test('follows the latest trips, and a sender’s slowest screen while that is open', () => {
    const links = new Links();
    const time = (screen, trips) => trips.map((trip) => links.timed('ann', screen, trip));
    expect(links.reach('ann')).toBe(0);
    links.add('ann', 'tab');
    expect([links.reach('ann'), links.quality('ann')]).toEqual([UNTIMED_REACH, null]);
    expect(time('tab', [900, 900])).toEqual([true, false]);
    time('tab', steady(10));
    expect(links.reach('ann')).toBe(30);
    links.add('ann', 'other tab');
    time('other tab', [100]);
    expect([links.reach('ann'), links.reach('bo')]).toEqual([75, 0]);
    links.remove('ann', 'other tab');
    expect(links.reach('ann')).toBe(30);
    links.remove('ann', 'tab');
    expect(links.reach('ann')).toBe(0);
  });
});

test.each([
  [undefined, 1000],
  [970, 970],
  [0, 960],
  [5000, 1000],
])('a press that arrives at 1000 over a link of 40 ms, and claims %s, counts from %i', (claimed, at) =>
  expect(boundPress(claimed, 1000, 40)).toBe(at),
);

test('no trips and no claim make a press older than the limit, or later than its arrival', () => {
  const trips = fc.array(fc.double({ min: 0, max: 1e6, noNaN: true }), { minLength: 1, maxLength: TRIPS_KEPT });
  fc.assert(
    fc.property(trips, fc.double({ noNaN: true }), (timed, claimed) => {
      const age = 1e6 - boundPress(claimed, 1e6, qualityOf(timed).reach);
      return age >= 0 && age <= MAX_REACH;
    }),
    { seed: 1 },
  );
});

describe('on links of 5 to 150 ms each way, with jitter of mean 20 ms and clocks that drift', () => {
  const random = seeded(6);

  /** A phone that has been in the room for a minute. `press` gives the time that the server takes a touch to be. */
  function phone() {
    const base = 5 + 145 * random();
    const delay = () => base - 20 * Math.log(1 - random());
    const [offset, rate] = [1e6 * random(), 1 + 40e-6 * (2 * random() - 1)];
    const own = (now) => now * rate + offset;
    let trips = [];
    const timed = [];
    for (let at = -2000 * TRIPS_KEPT; at < 0; at += 2000) {
      const [out, back] = [delay(), delay()];
      trips = addTrip(trips, { sent: own(at), server: at + out, received: own(at + out + back) });
      timed.push(back + delay());
    }
    return (touch) => boundPress(own(touch) + clockOffset(trips), touch + delay(), qualityOf(timed).reach);
  }

  test.each([
    [10, 0.998],
    [5, 0.995],
  ])('touches %i ms apart are ranked rightly', (gap, share) => {
    const races = Array.from({ length: 2000 }, () => phone()(0) < phone()(gap));
    expect(races.filter(Boolean).length / races.length).toBeGreaterThanOrEqual(share);
  });
});

test('an old trip gives way to a new one that is as quick, so drift does not build up', () => {
  const trip = (at) => ({ sent: at, server: at * (1 + 40e-6) + 2, received: at + 4 });
  const trips = Array.from({ length: TRIPS_KEPT }, (_, n) => trip(n * 2000));
  expect(clockOffset(trips)).toBeCloseTo(62_000 * 40e-6, 3);
});
