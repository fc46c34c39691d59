import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playerViews } from '@/lib/room/views/phone';
import { act, times } from '../support/show';
import { buzz, gameOn, NEXT, OPEN, open, order, reading, seatOf, SETTLED, TEAMS, WRONG } from './round';

describe('the order', () => {
  test('is that of the touches, however the presses arrive', () => {
    const trips = fc.uniqueArray(fc.tuple(fc.nat(100), fc.nat(199)), {
      minLength: 4,
      maxLength: 4,
      selector: ([touched]) => touched,
    });
    const start = open();
    const property = fc.property(trips, (drawn) => {
      const presses = drawn.map(([touched, lag], n) => ({ name: ['Ann', 'Bo', 'Cy', 'Di'][n], touched, lag }));
      const show = start.fork();
      for (const { name, touched, lag } of presses.toSorted((a, b) => a.touched + a.lag - b.touched - b.lag))
        show.play(start.now + touched + lag - show.now, buzz(name, lag));
      const fair = presses.toSorted((a, b) => a.touched - b.touched);
      expect(gameOn(show).order.map(({ name, gap }) => [name, gap])).toEqual(
        fair.map(({ name, touched }) => [name, touched - fair[0].touched]),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('shows nobody until the slowest rival has had their time, and then sounds once', () => {
    const show = open().link({ Ann: 250, Bo: 30, Cy: 120 }).play(buzz('Ann'), 119);
    expect([order(show), seatOf(show, 'Ann').buzz, show.suggestions]).toEqual(['', { is: 'pending' }, []]);
    expect([order(show.play(1)), show.cues, gameOn(show).voice]).toEqual(['*Ann', ['buzz'], 0]);
    expect([order(show.play(buzz('Bo'), SETTLED)), show.cues]).toEqual(['*Ann Bo+120', []]);
  });

  test('never moves a press that has been shown', () => {
    const show = open().link({ Ann: 20, Bo: 20 }).play(buzz('Ann'), 50);
    expect(order(show.link({ Bo: 300 }).play(buzz('Bo', 200), SETTLED))).toBe('*Ann Bo+0');
  });

  test.each([
    ['everyone has pressed', () => open({}, ['Ann', 'Bo']).play(buzz('Bo'), buzz('Ann', 5)), '*Ann Bo+5'],
    ['the rest are locked out', () => reading({}, ['Ann', 'Bo']).play(buzz('Bo'), OPEN, buzz('Ann')), '*Ann'],
    [
      'the rest have been removed',
      () => open({}, ['Ann', 'Bo']).play(act('room.removePlayer', { player: 'p2' }), buzz('Ann')),
      '*Ann',
    ],
  ])('is shown at once when %s', (_, play, shown) => expect([order(play()), play().wakeTime]).toEqual([shown, null]));

  test('does not wait for a slow link that is out of the question', () => {
    const show = open().link({ Ann: 300, Bo: 30, Cy: 40 }).play(buzz('Ann'), SETTLED, WRONG, buzz('Bo'));
    expect(show.wakeTime).toBe(show.now + 40);
  });

  test('counts a second press for nothing', () => {
    expect(order(open().play(buzz('Ann'), 5, buzz('Bo'), 5, buzz('Ann'), SETTLED, buzz('Ann')))).toBe('*Ann Bo+5');
  });

  test('keeps presses that a crash caught waiting', () => {
    expect(order(open().play(buzz('Bo'), buzz('Ann', 7)).crash(5000))).toBe('*Ann Bo+7');
  });

  test('takes keys into the same race as phones', () => {
    expect(order(open().play('3', 20, buzz('Ann', 30), buzz('Bo', 8), SETTLED))).toBe('*Ann Cy+10 Bo+22');
  });

  test('follows whoever is answering down a long queue', () => {
    const names = [...'ABCDEFGH'];
    const show = open({}, names).play(...names.flatMap((name) => [buzz(name), 1]), ...times(4, WRONG));
    expect(order(show)).toBe('xC+2 xD+3 *E+4 F+5 G+6');
  });
});

describe('the opening', () => {
  test('counts for a phone that has not heard of it', () => {
    const show = reading();
    const { moment } = show.audience;
    expect(order(show.play(OPEN, 250, { ...buzz('Ann'), moment }, SETTLED))).toBe('*Ann');
  });

  test.each([
    ['the next question', ['a', NEXT, OPEN]],
    ['a swapped question', ['w', OPEN]],
    ['cleared buzzers', ['c', OPEN]],
    ['an undo', ['Mod+z', OPEN]],
  ])('takes no press from before %s', (_, steps) => {
    const show = open();
    const { moment } = show.audience;
    expect(show.play(...steps, 300).attempt({ ...buzz('Ann'), moment })?.code).toBe('too-late');
  });
});

describe('a false start', () => {
  const jumped = (options = {}) => reading(options).play(buzz('Ann'), 60_000, OPEN);

  test.each([
    [{}, 999, ''],
    [{}, 1000, '*Ann'],
    [{ lockoutMs: 3000 }, 2999, ''],
    [{ lockoutMs: 3000 }, 3000, '*Ann'],
  ])('however early, costs the start of the race: %j, %i ms in', (options, wait, shown) => {
    expect(order(jumped(options).play(wait, buzz('Ann'), SETTLED))).toBe(shown);
  });

  test('is a touch before the opening, even if it arrives after', () => {
    const show = reading().play(OPEN, 50, buzz('Bo', 50), buzz('Ann', 51));
    expect([show.cues, gameOn(show).early, order(show.play(SETTLED))]).toEqual([['falseStart'], ['Ann'], '*Bo']);
  });

  test('can be made with a key', () => {
    expect(order(reading().play('1', OPEN, 300, '1', '2', SETTLED))).toBe('*Bo');
  });

  test('is shown on the phone, and outlives a restart', () => {
    const show = reading().play(buzz('Ann')).crash(1000);
    expect(seatOf(show, 'Ann').buzz).toEqual({ is: 'early', until: null });
    const until = show.now + 1000;
    expect(seatOf(show.play(OPEN).crash(10), 'Ann').buzz).toEqual({ is: 'early', until });
  });

  test.each([50, 400, 999])('keeps out someone who hammers every %i ms, until they stop', (gap) => {
    const show = jumped().play(...times(12, gap, buzz('Ann')), SETTLED);
    expect([order(show), seatOf(show, 'Ann').buzz]).toEqual(['', { is: 'early', until: show.now + 1000 - SETTLED }]);
    expect(order(show.play(1000 - SETTLED, buzz('Ann'), SETTLED))).toBe('*Ann');
  });

  test.each([
    ['at the next question', ['a', NEXT]],
    ['when the buzzers are cleared', ['c']],
  ])('is forgiven %s', (_, steps) => {
    expect(order(jumped().play(...steps, OPEN, 1, buzz('Ann'), SETTLED))).toBe('*Ann');
  });

  test('is never the operator’s click, which opens the buzzers and overrides a lockout', () => {
    expect(order(reading().play(buzz('Bo'), act('buzzer.buzzFor', { side: 1 }), SETTLED))).toBe('*Bo');
  });
});

describe('a team', () => {
  test('is timed by its first finger, whichever arrives first', () => {
    const show = open(TEAMS).play(buzz('Ann'), buzz('Bo', 10), buzz('Cy', 25), SETTLED);
    expect([order(show), gameOn(show).order[0].finger]).toEqual(['*Team 1 Team 2+15', 'Cy']);
  });

  test('is locked out by one member’s false start, even one that arrives after a team-mate’s press', () => {
    const show = reading(TEAMS).play(OPEN, 100, buzz('Cy'), buzz('Ann', 150), 20, buzz('Bo'), SETTLED);
    expect([order(show), seatOf(show, 'Cy').buzz?.is]).toEqual(['*Team 2', 'early']);
  });

  test('is not kept out by one member’s hammering', () => {
    const show = reading(TEAMS).play(buzz('Ann'), OPEN, ...times(5, 200, buzz('Ann')), buzz('Cy'), SETTLED);
    expect(gameOn(show).order).toMatchObject([{ name: 'Team 1', finger: 'Cy' }]);
  });

  test('is out as a whole after a wrong answer', () => {
    const show = open(TEAMS).play(buzz('Ann'), SETTLED, WRONG);
    expect([show.attempt(buzz('Cy'))?.code, show.attempt('1')?.code]).toEqual(['not-now', 'not-now']);
  });
});

test('500 presses are no steps for undo, and tell each phone little but its own news', () => {
  const names = Array.from({ length: 500 }, (_, n) => `Pupil ${n}`);
  const show = open({}, names);
  const steps = show.room.past.length;
  const [shared, last] = [new Set<string>(), new Set<string>()];
  for (const name of names) {
    show.play(buzz(name), 2);
    shared.add(JSON.stringify(show.audience));
    last.add(JSON.stringify(playerViews(show.room, show.site)('p500')));
  }
  // Before anyone is placed, and once for each of the five who are shown.
  expect([shared.size, last.size, show.room.past.length]).toEqual([6, 2, steps]);
  expect(Math.max(...[...shared].map(({ length }) => length))).toBeLessThan(1500);
  expect(seatOf(show, 'Pupil 499').buzz).toEqual({ is: 'queued', place: 500, gap: 998 });
  expect(show.join('One too many').phone('One too many').seat).toBeNull();
});

describe('with the clock an hour behind the opening', () => {
  const behind = (show) => Object.assign(show.fork(), { now: show.now - 3_600_000 });

  test('a buzz is fair in a game that was loaded', () => {
    const show = open();
    const loaded = behind(show).play(act('room.loadGame', { file: show.save() }));
    expect(order(loaded.play(100, buzz('Ann'), SETTLED))).toBe('*Ann');
  });

  test('after an undo, a lockout has no longer to run than it had', () => {
    const show = behind(reading().play(buzz('Bo'), OPEN, 300, 'c')).play('Mod+z');
    expect(order(show.play(100, buzz('Ann'), 900, buzz('Bo'), SETTLED))).toBe('*Ann Bo+900');
  });
});
