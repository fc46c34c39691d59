import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buzz, lock, locking, roundOn, SPACE, teamRound, turnOn } from '../chase/rounds';

const race = (links) => teamRound(3).join('Fan').link(links).play(SPACE, 1000);

describe('the winner is named', () => {
  test.each([
    ['when the slowest rival has had its time', { Ann: 30, Bo: 40, Cy: 120 }, [buzz('Ann')], 120],
    ['counted from the touch', { Ann: 30, Bo: 40, Cy: 120 }, [buzz('Ann', 25)], 95],
    ['with no wait for one who has pressed', { Ann: 30, Bo: 40, Cy: 120 }, [buzz('Ann'), buzz('Cy')], 40],
    ['or for a phone that is not connected', { Ann: 30, Bo: 40 }, [buzz('Ann')], 40],
    ['or for the Chaser and the audience', { Ann: 30, Bo: 40, Zed: 300, Fan: 300 }, [buzz('Ann')], 40],
    ['but with one for the console, whose keys buzz too', { Ann: 30, Bo: 40, console: 70 }, [buzz('Ann')], 70],
  ])('%s', (_, links, presses, wait) => {
    const show = race(links).play(...presses, wait - 1);
    expect(roundOn(show).buzzed).toBeNull();
    expect(roundOn(show.play(1)).buzzed).toBe('p1');
  });
});

test.each([
  [29, 'p2'],
  [31, 'p1'],
])('a phone on a 30 ms link that lies, %i ms after a rival’s touch, leaves the win with %s', (after, winner) => {
  const show = race({ Ann: 30, Bo: 30, Cy: 200 }).play(buzz('Ann'), after, buzz('Bo', 5000), 200);
  expect(roundOn(show).buzzed).toBe(winner);
});

test('a winner once shown stays, whatever comes later and however the links change', () => {
  const links = fc.record(Object.fromEntries(['Ann', 'Bo', 'Cy'].map((name) => [name, fc.nat(300)])));
  const press = fc.tuple(fc.constantFrom('Ann', 'Bo', 'Cy'), fc.nat(1000)).map(([by, lag]) => buzz(by, lag));
  const start = race({});
  let shown = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(links, fc.oneof(press, fc.nat(200))), { minLength: 6 }), (steps) => {
      const show = start.fork();
      const winners = steps.map(([reaches, step]) => (show.link(reaches).attempt(step), roundOn(show).buzzed));
      const first = winners.findIndex(Boolean);
      if (first < 0) return;
      shown++;
      expect(new Set(winners.slice(first)).size).toBe(1);
    }),
    { seed: 2 },
  );
  expect(shown).toBeGreaterThan(50);
});

describe('a lock-in that arrives 100 ms after the clock ran out', () => {
  const late = (reach) => locking().link({ Ann: 30, Zed: reach }).play(lock('Ann', 'A'), 5100);

  test.each([
    ['counts if it was touched in time, on a link that slow', 150, 120, 'locked'],
    ['does not if it was touched too late', 150, 80, 'open'],
    ['does not on a link too quick for that to be true', 50, 120, 'forfeit'],
  ])('%s', (_, reach, lag, outcome) => {
    const show = late(reach);
    show.attempt({ ...lock('Zed', 'B'), lag });
    expect(turnOn(show).locks.chaser).toBe(outcome);
  });
});
