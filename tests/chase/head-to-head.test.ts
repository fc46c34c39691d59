import { describe, expect, test } from 'vitest';
import { pack } from '../support/pack';
import { Show } from '../support/show';
import { board, clockOn, gameOn, lock, locking, put, roundOn, runOut, secretsOn, SPACE, turnOn } from './rounds';

const onPhones = (ann: string, zed: string) => [lock('Ann', ann), lock('Zed', zed)];
const HIDDEN = { contestant: null, correct: null, chaser: null };

describe('the board', () => {
  test('C13: the Chaser starts off the board', () => {
    expect(roundOn(board()).steps).toEqual({ contestant: 2, chaser: -1 });
  });

  test('C13: steps run from 0 to 6, with home below and nothing beyond', () => {
    const outcomes = [0, 6, 7].map((step) => roundOn(board().play(put('contestant', step))).outcome);
    expect(outcomes).toEqual([null, null, 'home']);
    expect([-2, 8].map((step) => board().attempt(put('contestant', step))?.code)).toEqual(['bad-params', 'bad-params']);
  });

  const placed = () => board().play(put('contestant', 4), put('chaser', 2));

  test.each([
    ['contestant', 3, { contestant: 3, chaser: 2 }],
    ['contestant', 6, { contestant: 6, chaser: 2 }],
    ['chaser', 0, { contestant: 4, chaser: 0 }],
    ['chaser', 3, { contestant: 4, chaser: 3 }],
    ['chaser', 2, { contestant: 4, chaser: -1 }],
  ])('C20: from 4 and 2, putting the %s on %i gives %j', (side, step, steps) => {
    expect(roundOn(placed().play(put(side, step))).steps).toEqual(steps);
  });

  test.each([
    ['contestant', 2, 'on or above'],
    ['contestant', 1, 'on or above'],
    ['chaser', 4, 'on or below'],
    ['chaser', 5, 'on or below'],
  ])('C20: from 4 and 2, the %s cannot be put on %i', (side, step, reason) => {
    expect(placed().attempt(put(side, step))?.message).toContain(reason);
  });

  test('C20: sending the contestant home stops the lock-in clock, and moving them back takes the win away', () => {
    const show = locking().play('4', put('contestant', 7));
    expect([show.cues, show.wakeTime, gameOn(show).pot]).toEqual([['home'], null, 1000]);
    expect(gameOn(show.play(put('contestant', 6)))).toMatchObject({ pot: 0, round: { outcome: null } });
  });
});

test.each(['Enter', SPACE, 'ArrowUp'])(
  'C15: %j shows the question, then its answers, and at the end hides all',
  (key) => {
    const show = board();
    const { text, options } = secretsOn(show).turn?.question ?? {};
    const hidden = { stage: 'waiting', text: null, options: null, revealed: HIDDEN };
    expect(turnOn(show)).toMatchObject(hidden);
    expect(turnOn(show.play(key))).toMatchObject({ text, options: null });
    expect(turnOn(show.play(key))).toMatchObject({ text, options });
    expect(turnOn(show.play('4', '6', '1', '5', '7', key))).toMatchObject(hidden);
    expect(turnOn(show.play(key)).text).not.toBe(text);
  },
);

describe('locking in', () => {
  test.each([
    [lock('Ann', 'A'), { contestant: 'locked', chaser: 'open' }],
    [lock('Zed', 'C'), { contestant: 'open', chaser: 'locked' }],
    ['4', { contestant: 'locked', chaser: 'open' }],
    ['6', { contestant: 'open', chaser: 'locked' }],
  ])('C16: %j shows as %j', (step, locks) => {
    const game = { chaser: { name: 'Zed' }, round: { contestant: { name: 'Ann' }, turn: { locks, revealed: HIDDEN } } };
    expect(gameOn(locking().play(step))).toMatchObject(game);
  });

  test('C16: only the player’s own phone and the console know the letter', () => {
    const [a, b] = ['A', 'B'].map((letter) => locking().play(lock('Ann', letter)));
    const others = (show: Show) => [show.display, show.cues, show.audience, show.phone('Zed'), show.phone('Bo')];
    expect(others(a)).toEqual(others(b));
    expect(a.phone('Ann').game).toMatchObject({ letter: 'A' });
    expect(secretsOn(a).turn?.letters).toEqual({ contestant: 'A', chaser: null });
  });

  test.each([
    ['before the answers show', ['Mod+z'], lock('Ann', 'A'), 'not-now'],
    ['by the operator before the answers show', ['Mod+z'], '4', 'not-now'],
    ['by a waiting contestant', [], lock('Bo', 'A'), 'forbidden'],
    ['twice', [lock('Ann', 'B')], lock('Ann', 'A'), 'not-now'],
    ['on a phone after the operator’s', ['4'], lock('Ann', 'A'), 'not-now'],
    ['by the operator after the phone’s', [lock('Ann', 'B')], '4', 'not-now'],
  ])('C16: a lock-in is refused %s', (_, steps, step, code) => {
    expect(
      locking()
        .play(...steps)
        .attempt(step)?.code,
    ).toBe(code);
  });

  test.each([
    ['no lock-in starts no clock', [60_000], [5, 'stopped'], ['open', 'open']],
    ['the first starts it', [lock('Zed', 'A'), 2000], [3, 'running'], ['open', 'locked']],
    ['it runs from the touch', [{ ...lock('Zed', 'A'), lag: 125 }], [4.875, 'running'], ['open', 'locked']],
    ['the second ends it', ['4', 4999, '6'], null, ['locked', 'locked']],
    ['a slow Chaser forfeits', ['4', runOut(5)], null, ['locked', 'forfeit']],
    ['a slow contestant forfeits', ['6', runOut(5)], null, ['forfeit', 'locked']],
    ['t starts it', ['t', 1000], [4, 'running'], ['open', 'open']],
    ['a lock-in after t does not restart it', ['t', 1000, '4'], [4, 'running'], ['locked', 'open']],
    ['both can forfeit', ['t', runOut(5)], null, ['forfeit', 'forfeit']],
    [
      'a touch in time counts though it arrives late',
      ['4', 5100, { ...lock('Zed', 'A'), lag: 150 }],
      null,
      ['locked', 'locked'],
    ],
  ])('C17: %s', (_, steps, clock, [contestant, chaser]) => {
    const show = locking().play(...steps);
    expect([clockOn(show), turnOn(show).locks]).toEqual([clock, { contestant, chaser }]);
  });

  test.each([
    [5100, 50],
    [runOut(5), 200],
  ])('C17: a lock-in that arrives after %i ms, touched %i ms before, is too late', (wait, lag) => {
    expect(
      locking()
        .play('4', wait)
        .attempt({ ...lock('Zed', 'A'), lag })?.code,
    ).toBe('too-late');
  });
});

describe('reveals', () => {
  test.each(['1', '5', 'c', '7', 'Enter'])('C18: %s reveals nothing while a side is still to lock in', (key) => {
    expect(locking().play(lock('Ann', 'B')).attempt(key)?.message).toContain('Nothing is revealed until both');
  });

  test.each([
    [
      ['4', '6', '1'],
      ['A', null, null],
    ],
    [
      ['4', '6', '2', '5'],
      ['B', 'B', null],
    ],
    [
      ['4', '6', '3', 'c', '7'],
      ['C', 'B', 'A'],
    ],
    [
      ['4', '6', '1', 'Enter', '8'],
      ['A', 'B', 'B'],
    ],
    [
      ['4', '6', '1', '5', '9'],
      ['A', 'B', 'C'],
    ],
    [
      [...onPhones('C', 'A'), 'Enter'],
      ['C', null, null],
    ],
    [
      [...onPhones('C', 'A'), 'Enter', 'Enter', 'Enter'],
      ['C', 'B', 'A'],
    ],
    [
      [...onPhones('C', 'A'), '2', '5', '8'],
      ['C', 'B', 'A'],
    ],
    [
      [lock('Zed', 'A'), runOut(5), 'Enter'],
      [null, 'B', null],
    ],
    [
      [lock('Zed', 'A'), runOut(5), '5', 'Enter'],
      [null, 'B', 'A'],
    ],
    [
      [lock('Ann', 'A'), runOut(5), 'Enter', 'Enter', 'Enter'],
      [null, null, null],
    ],
  ])('C18: %j reveals %j', (steps, [contestant, correct, chaser]) => {
    expect(turnOn(locking().play(...steps)).revealed).toEqual({ contestant, correct, chaser });
  });

  test.each([
    [[], '5', 'Next comes Ann’s answer.'],
    [[], '7', 'Next comes Ann’s answer.'],
    [[], 'Enter', 'Say which letter is Ann’s answer.'],
    [['1'], '2', 'Next comes the correct answer.'],
    [['1'], '7', 'Next comes the correct answer.'],
    [['1', '5'], '5', 'Next comes Zed’s answer.'],
    [['1', '5'], 'Enter', 'Say which letter is Zed’s answer.'],
    [['1', '5', '7'], '8', 'Everything has been revealed.'],
  ])('C18: after %j, %s is out of order', (steps, key, message) => {
    expect(
      locking()
        .play('4', '6', ...steps)
        .attempt(key)?.message,
    ).toBe(message);
  });

  test.each(['A', 'B', 'C'])('C18: the correct answer is the pack’s: %s', (letter) => {
    const show = locking(new Show(pack(0, 1, () => 'ABC'.indexOf(letter))));
    expect(turnOn(show.play('t', runOut(5), '5')).revealed.correct).toBe(letter);
  });
});

describe('moves', () => {
  test.each([
    [onPhones('B', 'B'), 3, 0],
    [onPhones('B', 'A'), 3, -1],
    [onPhones('A', 'B'), 2, 0],
    [onPhones('C', 'C'), 2, -1],
  ])('C19: %j moves them to %i and %i, the contestant first', (locks, contestant, chaser) => {
    const show = locking().play(...locks);
    expect(roundOn(show.play('Enter')).steps).toEqual({ contestant: 2, chaser: -1 });
    expect(roundOn(show.play('Enter')).steps).toEqual({ contestant, chaser: -1 });
    expect(roundOn(show.play('Enter')).steps).toEqual({ contestant, chaser });
  });

  test('C19: a forfeit moves nobody', () => {
    expect(roundOn(locking().play('t', runOut(5), 'Enter', 'Enter')).steps).toEqual({ contestant: 2, chaser: -1 });
  });

  test.each([
    ['home wins even if the Chaser is right', 6, 'B', ['1', '5'], 'home', 1000],
    ['a right answer stays ahead of the Chaser', 5, 'B', ['1', '5', '7'], null, 0],
    ['the Chaser wins on reaching the contestant’s step', 6, 'A', ['1', '5', '7'], 'caught', 0],
  ])('C19: %s', (_, step, letter, reveals, outcome, pot) => {
    const show = locking().play(put('contestant', step), put('chaser', step - 1), ...onPhones(letter, 'B'), ...reveals);
    const result = outcome && { home: outcome === 'home', amount: 1000 };
    expect(gameOn(show)).toMatchObject({ pot, round: { outcome }, contestants: [{ result }, { result: null }] });
    expect(show.cues.at(-1)).toBe(outcome ?? 'chaserRight');
  });

  test.each(['8', 'Enter', 'Backspace', '4'])('C19: %s does nothing once the contestant is home', (key) => {
    const show = locking().play(put('contestant', 6), put('chaser', 5), '4', '6', '2', '5');
    expect(show.attempt(key)?.message).toBe('This Head to Head is over.');
  });
});

test('C22: e turns the music off and on, and leaves the effects', () => {
  const show = board();
  expect(show.play('e').display.sound).toEqual({ music: false, effects: true });
  expect([show.play('e').display.sound.music, gameOn(show).music]).toEqual([true, 'headToHead']);
});

test.each([[[]], [['Enter']], [['Enter', 'Enter', '4']], [['Enter', 'Enter', '4', '6', '2']]])(
  'C22: Backspace drops the question after %j',
  (steps) => {
    const show = board().play(...steps);
    const dropped = secretsOn(show).turn?.question;
    show.play('Backspace');
    expect([roundOn(show), show.wakeTime]).toEqual([roundOn(board()), null]);
    expect(secretsOn(show).turn?.question).not.toEqual(dropped);
  },
);
