import { describe, expect, test } from 'vitest';
import { recoverRoom } from '@/lib/engine/deadlines';
import { IN_FLIGHT } from '../support/links';
import { buzz, chaserRound, clockOn, gameOn, lock, locking, offers, RIGHT, roundOn, runOut } from '../chase/rounds';
import { SPACE, start, take, teamRound, turnOn } from '../chase/rounds';
import { pack } from '../support/pack';
import { act, Show, times } from '../support/show';

const [UNDO, REDO] = [act('room.undo'), act('room.redo')];

describe('undo and redo', () => {
  test('walk a whole show back to the lobby and forward again', () => {
    const show = start({}, 2, new Show(pack(80, 40, () => 0)));
    const seen = [];
    // A vote that has closed stays closed, since the room has seen the reveal.
    const shown = ({ display: { game } }) => ({ ...game, round: { ...game.round, voting: undefined } });
    while (show.display.game) {
      const [{ id, params }] = show.suggestions;
      seen.push(shown(show.fork(recoverRoom(show.room, show.now, show.site))));
      show.play(act(id, params), 25_000);
    }
    expect(seen.map(() => shown(show.play(UNDO))).reverse()).toEqual(seen);
    expect([show.play(UNDO).display.game, show.attempt(UNDO)?.message]).toEqual([null, 'There is nothing to undo.']);
    expect(seen.map(() => shown(show.play(REDO)))).toEqual(seen);
    expect([show.play(REDO).display.game, show.attempt(REDO)?.message]).toEqual([null, 'There is nothing to redo.']);
  });

  test('go 200 moves deep, and keep no more than that', () => {
    const show = start().play(...times(230, act('chase.addCash')), ...times(200, UNDO));
    expect([roundOn(show).answers, show.attempt(UNDO)?.code]).toEqual([30, 'not-now']);
    expect(roundOn(show.play(...times(200, REDO))).answers).toBe(230);
  });

  test('say which move they would take', () => {
    const labels = start()
      .play(SPACE, RIGHT, UNDO)
      .operator.actions.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(['Undo: Start or stop the clock', 'Redo: Right: add cash']));
  });

  test.each([
    ['a game move', RIGHT, 'not-now'],
    ['a fanfare', 'q', undefined],
    ['a change to the room', 'm', undefined],
  ])('only a game move ends redo: %s', (_, key, code) => {
    expect(start().play(RIGHT, UNDO, key).attempt(REDO)?.code).toBe(code);
  });

  test('leave the roster, the settings and the asked questions alone', () => {
    const show = start().play(RIGHT).join('Late');
    show.play(act('room.renamePlayer', { player: 'p1', name: 'Anya' }), act('room.removePlayer', { player: 'p2' }));
    const { people, asked, preferences, locked } = show.play('Shift+l', 'e').room;
    expect(roundOn(show.play(UNDO)).cash).toBe(0);
    expect(show.play(UNDO).room).toMatchObject({ people, asked, preferences, locked, play: null });
  });

  test.each([
    ['undo stops the clock where the move was made', [UNDO], [55, 'stopped']],
    ['redo stops it where the undo was made', [UNDO, 9000, REDO], [52, 'stopped']],
    ['undo passes over time running out', [runOut(60), UNDO], [55, 'stopped']],
    ['redo brings back the end of the round', [runOut(60), UNDO, REDO], [0, 'stopped']],
  ])('%s', (_, steps, clock) => {
    const show = start().play(SPACE, 5000, RIGHT, 3000, ...steps, 60_000);
    expect([clockOn(show), show.wakeTime]).toEqual([clock, null]);
  });

  test('a phone can lock in afresh after its lock-in is undone', () => {
    expect(locking().play(lock('Ann', 'A'), UNDO, lock('Ann', 'C')).phone('Ann').game).toMatchObject({ letter: 'C' });
  });
});

describe('moments', () => {
  const running = () => teamRound().play(SPACE);

  test.each([
    ['a lock-in for a dropped question', locking, ['Backspace', 'Enter', 'Enter'], lock('Ann', 'A')],
    ['a lock-in from before an undo', locking, ['6', UNDO], lock('Ann', 'A')],
    ['a lock-in from before an undo and a redo', locking, [UNDO, REDO], lock('Ann', 'A')],
    ['an offer from before a reset', () => offers().play('Enter'), ['Escape', 'Escape', 'Enter'], take('Ann', 'low')],
    ['a buzz for the last question', running, [RIGHT], buzz('Ann')],
    [
      'a buzz from the last game',
      running,
      ['x', 'x', 'n', act('chase.goToRound', { round: 'finalChase' }), 'a', SPACE],
      buzz('Ann'),
    ],
    ['a second console’s drop of the same question', locking, ['Backspace'], act('chase.dropQuestion')],
  ])('%s is too late', (_, begin, steps, press) => {
    const show = begin();
    const { moment } = show.audience;
    expect(show.play(...steps).attempt({ ...press, moment })?.code).toBe('too-late');
    expect(show.attempt(press)).toBeNull();
  });

  test('simultaneous presses in one moment all count', () => {
    const show = locking();
    const { moment } = show.audience;
    show.join('Late').play({ ...lock('Ann', 'A'), moment }, { ...lock('Zed', 'B'), moment });
    expect(turnOn(show).locks).toEqual({ contestant: 'locked', chaser: 'locked' });
  });

  test('only the operator may leave the moment out', () => {
    expect(locking().attempt({ ...lock('Ann', 'A'), moment: null })?.code).toBe('too-late');
    expect(locking().attempt({ ...act('chase.lockInFor', { side: 'chaser' }), moment: null })).toBeNull();
  });
});

describe('deadlines', () => {
  test('the room is woken once presses in flight have had time to arrive', () => {
    const show = start().play(SPACE);
    expect(show.wakeTime).toBe(show.now + 60_000 + IN_FLIGHT);
    expect([[...show.play(runOut(60) - 1).cues], show.play(1).cues, show.wakeTime]).toEqual([[], ['timeUp'], null]);
  });

  test('a deadline on a fraction of a millisecond still ends the round', () => {
    const show = Object.assign(start(), { now: 2 ** 41 - 60_100 + 2 ** -12 });
    expect(show.play(SPACE, 61_000).cues).toEqual(['timeUp']);
  });
});

describe('coming back from a crash', () => {
  test.each([
    ['Cash Builder', () => start().play(SPACE, RIGHT, 20_000), SPACE, 40],
    ['lock-in', () => locking().play('4', 2000), 't', 3],
    ['team’s', () => teamRound().play(SPACE, 20_000), SPACE, 100],
    ['Chaser’s', () => chaserRound().play(SPACE, 20_000), SPACE, 100],
  ])('the %s clock is stopped where it was, and can go on', (_, begin, key, left) => {
    const show = begin().crash(600_000).play(0);
    expect(clockOn(show)).toEqual([left, 'stopped']);
    expect(clockOn(show.play(key, 1000))).toEqual([left - 1, 'running']);
  });

  test('a crash as time runs out decides nothing, and the round can still be ended', () => {
    const show = chaserRound().play(SPACE, 120_100).crash(1000);
    expect(gameOn(show)).toMatchObject({ finished: false });
    expect(roundOn(show.play(SPACE, 1000)).winner).toBe('team');
  });

  test('a buzz that was waiting for rivals is named', () => {
    expect(roundOn(teamRound().play(SPACE, buzz('Bo')).crash(1000)).buzzed).toBe('p2');
  });

  test('undo still works', () => expect(roundOn(start().play(SPACE, RIGHT).crash(1000).play(UNDO)).cash).toBe(0));

  test.each([
    ['the lobby', () => new Show()],
    ['a game with no clock running', locking],
  ])('%s is untouched', (_, begin) => {
    const { room, now, site } = begin();
    expect(recoverRoom(room, now, site)).toBe(room);
  });
});
