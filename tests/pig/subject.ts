import fc from 'fast-check';
import type { Subject } from '../support/random-play';
import { act } from '../support/show';
import { crowd, from, gameOn, start } from './table';

export const pigSubject: Subject = {
  game: 'pig',
  samples: [
    [start, from('Ann', 'roll')],
    [() => start().play('4'), from('Ann', 'hold')],
    [start, act('pig.enterDie', { face: 3 })],
    [() => crowd().play('4'), from('Ann', 'sit')],
    [() => crowd().play('4'), from('Ann', 'stand')],
    [() => crowd().play('4'), act('pig.sitFor', { player: 'p1' })],
    [() => crowd().play('4'), act('pig.toggleClock')],
    [() => crowd().play('1'), act('pig.nextRound')],
    [() => start({ goal: 10 }).play('5', '5', 'h'), act('pig.again')],
    [start, act('pig.toggleOdds')],
    [crowd, act('pig.configure', { holdSeconds: 9 })],
  ],
  shared: ['pig.roll', 'pig.hold'],
  options: fc.record({
    mode: fc.constantFrom('turns', 'everyone'),
    dice: fc.constantFrom(1, 1, 2),
    goal: fc.constantFrom(10, 30),
    rounds: fc.constantFrom(1, 3),
    holdSeconds: fc.constantFrom(1, 5),
  }),
  forms: fc.oneof(
    fc.constantFrom('p1', 'p2', 'p3').map((player) => act('pig.sitFor', { player })),
    fc.constantFrom(1, 9).map((holdSeconds) => act('pig.configure', { holdSeconds })),
    fc
      .record({ player: fc.constantFrom('p1', 'p2'), bot: fc.constantFrom('easy', 'normal', 'hard', null) })
      .map((params) => act('room.setBot', params)),
  ),
  presses: fc.constantFrom('roll', 'hold', 'sit', 'sit', 'stand').map((action) => act(`pig.${action}`)),
  shortcuts: {
    // Only a table of two with one die has odds to hide.
    duel(show) {
      if (gameOn(show).table.mode === 'everyone') return;
      show.play(
        act('room.endGame'),
        act('room.startGame', { game: 'pig', options: { dice: 1, seats: { player: ['p1', 'p2'] } } }),
      );
    },
  },
  shown: () => [],
  disguise: (state) => state,
};
