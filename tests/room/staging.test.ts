import { describe, expect, test } from 'vitest';
import { newRoom } from '@/lib/room/room';
import { overRandomPlay } from '../support/random-play';
import { act, Show } from '../support/show';
import { subjects } from '../support/subjects';

const lobby = () => new Show().join('Ann', 'Bo', 'Zed');
const building = () => lobby().play('n', ' ', 20_000);
const COVERS = ['Shift+d', 'i', 'Shift+i'];

describe.each(COVERS)('behind %s', (key) => {
  test('the clock stops where it was, and stays so when the cover comes off', () => {
    const show = building().play(key, 600_000);
    expect(show.suggestions.map(({ keys }) => keys)).toEqual([[key]]);
    expect(show.play(key).display).toMatchObject({
      blackout: false,
      holding: null,
      countdown: { running: false, left: 40_000 },
    });
    expect(show.suggestions[0].label).toBe('Start the clock');
  });

  test('bots wait, and then take their usual time', () => {
    const show = new Show().play(
      ...['Tin', 'Zinc'].map((name) => act('room.addPlayer', { name, bot: 'easy' })),
      act('room.startGame', { game: 'pig' }),
    );
    const wait = show.wakeTime - show.now;
    const { play } = show.room;
    expect(show.play(key, 600_000).room.play).toBe(play);
    expect(show.play(key).wakeTime).toBe(show.now + wait);
  });

  test('phones are refused, and the operator can still put things right', () => {
    const show = lobby().play(act('room.startGame', { game: 'pig' }), key);
    expect(show.attempt({ action: 'pig.roll', by: 'Ann' })?.message).toBe('The show is paused.');
    expect(show.loadDice(4).play('r').suggestions[0].keys).toEqual([key]);
    expect(show.play(key).attempt({ action: 'pig.hold', by: 'Ann' })).toBeNull();
  });

  test('undo passes over it', () => {
    const show = building();
    const { past } = show.room;
    expect(show.play(key, key).room.past).toBe(past);
  });
});

test('starting a game or a clock takes a holding screen down, but never ends a blackout', () => {
  expect(lobby().play('Shift+i', 'n').display.holding).toBeNull();
  expect(building().play('i', ' ').display).toMatchObject({ holding: null, countdown: { running: true } });
  expect(building().play('Shift+d', ' ').display).toMatchObject({ blackout: true, countdown: { running: false } });
});

test('a blackout gives no cue, and leaves an interval running beneath it', () => {
  const show = lobby().play('i');
  const { holding } = show.display;
  expect(show.play('Shift+d').cues).toEqual([]);
  expect(show.play(5000, 'Shift+d').display.holding).toEqual(holding);
});

test('an interval is a deadline that can be moved, and outlasts a crash', () => {
  const show = lobby().play(act('room.setHolding', { minutes: 5, interval: ' The bar\nis \u202Eopen ' }), 'i');
  const left = () => show.audience.holding.clock.endsAt - show.now;
  expect([left(), show.audience.holding.message]).toEqual([300_000, 'The bar is open']);
  show.play(30_000, 'Shift+ArrowUp').crash(10_000);
  expect(left()).toBe(320_000);
  show.play(act('room.interval', { on: true }));
  expect(left()).toBe(320_000);
  show.play(act('room.adjustInterval', { minutes: -30 }), 90_000, 'Shift+ArrowUp');
  expect(left()).toBe(60_000);
  show.play(act('room.interval', { minutes: 180 }), 'Shift+ArrowUp');
  expect(left()).toBe(180 * 60_000);
});

test('a typed lower third stays off every public view until it is shown', () => {
  const show = lobby();
  expect(show.attempt('Shift+u')?.message).toContain('Type one first');
  show.play(act('room.setLowerThird', { title: 'Mystery guest', detail: 'Tonight' }));
  expect(JSON.stringify([show.display, show.audience])).not.toContain('Mystery');
  expect(show.play('Shift+u').display.lowerThird).toEqual({ title: 'Mystery guest', detail: 'Tonight' });
  expect(show.play(act('room.setLowerThird', { title: '' })).display.lowerThird).toBeNull();
});

test('preferences from before there was a brand get the defaults', () => {
  const { brand, volumes, ownSounds, ...older } = newRoom('BCDF').preferences;
  expect(newRoom('BCDF', { ...older, music: false }).preferences).toMatchObject({
    brand,
    volumes,
    ownSounds,
    music: false,
  });
});

describe('sound', () => {
  test('a contestant has one voice in the buzzer check and in the final, whoever joined first', () => {
    const show = new Show().join('Zed', 'Ann', 'Bo');
    show.play(
      act('room.seatPlayer', { player: show.id('Bo'), seat: null }),
      act('room.seatPlayer', { player: show.id('Zed'), seat: 'chaser' }),
      act('room.seatPlayer', { player: show.id('Bo'), seat: 'contestant' }),
      'b',
    );
    const tried = ['Ann', 'Bo', 'Zed'].map((by) => show.play({ action: 'room.tryBuzzer', by }).display.checkVoice);
    expect(tried).toEqual([0, 1, 2]);
    show.play('b', act('room.startGame', { game: 'chase', options: { startAt: { round: 'finalChase' } } }), 'a', ' ');
    expect([show.play('2').cues, show.display.game.voice]).toEqual([['buzz'], 1]);
  });

  test.each([
    [['+'], ['clockChanged']],
    [['x', 'x'], ['gameEnded']],
    [['ArrowRight', 'Escape', 'Escape'], ['changed']],
    [['i'], ['holding']],
    [['i', 'i'], ['resumed']],
  ])('%j gives %j', (keys, cues) => {
    expect(building().play(...keys).cues).toEqual(cues);
  });

  test.each(subjects)('in $game, an operator’s move is silent only if the room saw nothing change', (subject) => {
    overRandomPlay(subject, (show, { before, move }) => {
      if (!move || move.by || show.room.past === before.past || show.cues.length > 0) return;
      expect(show.audience.game).toEqual(show.fork(before).audience.game);
    });
  });
});
