import { describe, expect, test } from 'vitest';
import { act, type Show } from '../../support/show';
import { ownedBy } from '../referee';
import { from, gameOn, load, lobby, move, NAMES, seatOf, start, stateOf, turnOn } from '../table';

const begin = (names?: string[]) => start({ placing: 'together' }, names);
const home = (show: Show, place: number, nth = 0) => ownedBy(stateOf(show), place)[nth];
const allOn = (show: Show, place: number, nth = 0) =>
  from(NAMES[place], 'deployTogether', { armies: { [home(show, place, nth)]: 21 } });
const ready = (show: Show) => gameOn(show).players.map((player) => player.ready);

describe('R23: placing at once', () => {
  test('the map shows nothing until the last is in, and then everything', () => {
    const show = begin();
    const { land } = gameOn(show);
    show.play(allOn(show, 2), allOn(show, 0));
    expect([gameOn(show).land, ready(show)]).toEqual([land, [true, false, true]]);
    expect(NAMES.slice(0, 3).map((name) => seatOf(show, name).placing)).toEqual([
      { [home(show, 0)]: 21 },
      null,
      { [home(show, 2)]: 21 },
    ]);
    show.play(allOn(show, 1));
    expect([0, 1, 2].map((place) => gameOn(show).land[home(show, place)].armies)).toEqual([22, 22, 22]);
    expect(turnOn(show)).toBe('Ann place');
  });

  test('presses made at the same moment all count, and one after the last is too late', () => {
    const show = begin();
    const presses = [0, 1, 2, 0].map((place) => ({ ...allOn(show, place), moment: show.room.moment }));
    expect(presses.map((press) => show.attempt(press)?.code)).toEqual([undefined, undefined, undefined, 'too-late']);
  });

  test('a second placing replaces the first', () => {
    const show = begin();
    show.play(allOn(show, 0), allOn(show, 0, 1), 'Shift+Enter');
    expect([0, 1].map((nth) => gameOn(show).land[home(show, 0, nth)].armies)).toEqual([1, 22]);
    expect(gameOn(show).players.map(({ armies }) => armies)).toEqual([35, 35, 35]);
  });

  test.each([
    ['too few', (show) => ({ [home(show, 0)]: 20 }), 'Place all 21 armies at once.'],
    ['too many', (show) => ({ [home(show, 0)]: 22 }), 'Place all 21 armies at once.'],
    ['some on another’s land', (show) => ({ [home(show, 0)]: 20, [home(show, 1)]: 1 }), 'another side'],
  ])('%s is refused, from a phone or the console', (_, armies, reason) => {
    const show = begin();
    const order = move('deployTogether', { armies: armies(show) });
    for (const by of ['Ann', undefined]) expect(show.attempt({ ...order, by })?.message).toContain(reason);
  });

  test('nobody places for another, or for the neutrals', () => {
    const show = begin(['Ann', 'Bo']);
    const onto = (owner) => move('deployTogether', { armies: { [home(show, owner)]: 26 } });
    expect([show.attempt({ ...onto(1), by: 'Ann' })?.code, show.attempt(onto(null))?.code]).toEqual([
      'not-allowed',
      'not-allowed',
    ]);
    expect(ready(show.play(onto(1)))).toEqual([false, true]);
  });

  test('the suggestion is first for someone without a phone, and does not say where', () => {
    const show = lobby(['Ann', 'Bo']).play(act('room.addPlayer', { name: 'Cy' }));
    show.play(act('room.startGame', { game: 'risk', options: { placing: 'together' } }));
    expect(show.suggestions[0].label).toBe('Place Cy’s armies for them');
    expect(ready(show.play('Enter'))).toEqual([false, false, true]);
  });

  test('what the computer chooses cannot be worked out from the map', () => {
    const file = begin().save();
    const chosen = [1, 2, 3, 4].map((seed) => seatOf(lobby(undefined, seed).play(load(file), 'Enter'), 'Ann').placing);
    expect(new Set(chosen.map((placing) => JSON.stringify(placing))).size).toBeGreaterThan(1);
  });

  test('bots place without waiting for people', () => {
    expect(ready(begin(['Ann', 'Tin:easy', 'Zinc:hard']).play(5000))).toEqual([false, true, true]);
  });

  test('what has been sent outlasts a crash and a save, and undo takes back the latest alone', () => {
    const show = begin();
    show.play(allOn(show, 0), allOn(show, 1)).crash(1000);
    expect(seatOf(lobby().play(load(show.save())), 'Bo').placing).toEqual({ [home(show, 1)]: 21 });
    expect(ready(show.play('Mod+z'))).toEqual([true, false, false]);
  });
});
