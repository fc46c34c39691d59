import { describe, expect, test } from 'vitest';
import type { ChaseDisplayView } from '@/lib/games/chase/views';
import { edited } from '../support/edited';
import { act, Show, times, type Step } from '../support/show';
import { board, lock, put, roundOn, runOut, secretsOn, vote } from './rounds';

// Ann is at the table against Zed, Bo waits his turn, and Eve, Flo and Gus have no seat. The right letter is B.

const room = (show?: Show) => board(show).join('Eve', 'Flo', 'Gus');
const asking = (show?: Show) => room(show).play('Enter', 'Enter');

const shown = (show: Show) => (show.display.game as unknown as ChaseDisplayView).audience;
const tally = (show: Show, name: string) => show.phone(name).game?.tally ?? null;

const locks = (contestant = 'A', chaser = 'A') => [lock('Ann', contestant), lock('Zed', chaser)];

/** A whole question, which leaves the counters where they were. */
const question = (chaser: string, votes: Record<string, string>): Step[] => [
  ...times(2, 'Enter'),
  ...Object.entries(votes).map(([name, letter]) => vote(name, letter)),
  ...locks('A', chaser),
  ...times(4, 'Enter'),
  put('chaser', -1),
];

const END = [act('chase.goToRound', { round: 'chaserRound', headStart: 0 })];

const honours = (show: Show) =>
  shown(show).honours.best.map(({ name, right, chaser, asked }) => `${name} ${right}-${chaser}/${asked}`);

describe('a vote', () => {
  test.each<[string, Step[], string, string | undefined]>([
    ['from the audience', [], 'Eve', undefined],
    ['from a contestant who is not at the table', [], 'Bo', undefined],
    ['after both have locked in', locks(), 'Eve', undefined],
    ['after both have run out of time', ['t', runOut(5)], 'Eve', undefined],
    ['from the contestant', [], 'Ann', 'forbidden'],
    ['from the Chaser', [], 'Zed', 'forbidden'],
    ['for the second time', [vote('Eve', 'A')], 'Eve', 'not-now'],
    ['before the answers show', ['Backspace', 'Enter'], 'Eve', 'not-now'],
    ['after the first reveal', [...locks(), 'Enter'], 'Eve', 'too-late'],
    ['after a reveal that was undone', [...locks(), 'Enter', 'Enter', ...times(4, 'Mod+z')], 'Eve', 'too-late'],
    ['once the contestant has been sent home', [...locks(), put('contestant', 7)], 'Eve', 'not-now'],
  ])('%s', (_, steps, name, code) => {
    const show = asking().play(...steps);
    expect(show.attempt(vote(name, 'B'))?.code).toBe(code);
  });

  test('for the last question does not count for the next', () => {
    const show = asking();
    const { moment } = show.room;
    expect(show.play('Backspace', 'Enter', 'Enter').attempt({ ...vote('Eve', 'B'), moment })?.code).toBe('too-late');
  });

  test('changes the voter’s phone and the count, and nothing that phones share', () => {
    const show = asking().play(vote('Gus', 'C'));
    const others = () => [show.audience, ...['Ann', 'Bo', 'Zed', 'Flo', 'Gus'].map((name) => show.phone(name))];
    const before = others();
    show.play(vote('Eve', 'A'));
    expect([others(), show.cues]).toEqual([before, []]);
    expect([show.phone('Eve').game.letter, shown(show).votes]).toEqual(['A', 2]);
  });

  test('is in the console’s split at once, and in the display’s with the correct answer', () => {
    const show = asking().play(vote('Eve', 'B'), vote('Flo', 'B'), vote('Bo', 'C'), ...locks(), 'Enter');
    const split = { A: 0, B: 2, C: 1 };
    expect([secretsOn(show).split, shown(show).split, tally(show, 'Eve')]).toEqual([split, null, null]);
    expect(shown(show.play('Enter')).split).toEqual(split);
    expect([tally(show, 'Eve'), tally(show, 'Bo'), tally(show, 'Gus')]).toEqual([
      { right: 1, asked: 1, chaser: null },
      { right: 0, asked: 1, chaser: null },
      null,
    ]);
  });

  test('is marked against the letter that the operator names for their own question', () => {
    const show = asking(new Show([])).play(vote('Eve', 'C'), ...locks(), 'Enter', 'Shift+c', 'Enter');
    expect(tally(show, 'Eve').right).toBe(1);
  });

  test('goes with a question that is dropped', () => {
    const show = asking().play(vote('Eve', 'B'), 'Backspace', ...question('A', { Eve: 'A' }));
    expect(tally(show, 'Eve')).toMatchObject({ right: 0, asked: 1 });
  });

  test('does not make the lock-in clock wait for the voter’s link', () => {
    const show = asking().link({ Ann: 10, Zed: 30, Eve: 400, Flo: 400, Bo: 400 });
    expect(show.play(lock('Ann', 'A'), vote('Eve', 'A')).wakeTime).toBe(show.now + 5030);
  });
});

describe('undo', () => {
  const played = () =>
    asking().play(
      vote('Eve', 'B'),
      lock('Ann', 'A'),
      vote('Flo', 'B'),
      lock('Zed', 'B'),
      vote('Gus', 'C'),
      'Enter',
      'Enter',
      'Enter',
    );
  const standing = (show: Show) => [shown(show), ...['Eve', 'Flo', 'Gus'].map((name) => show.phone(name))];

  test('passes over votes', () => {
    const show = asking().play(vote('Eve', 'B'), vote('Flo', 'A'), 'Mod+z');
    expect([roundOn(show).turn.stage, shown(show).votes, shown(show.play('Enter')).votes]).toEqual(['question', 0, 2]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('of %i steps, redone, loses no vote and counts none twice', (steps) => {
    const show = played().play(...times(steps, 'Mod+z'), ...times(steps, 'Mod+Shift+z'));
    expect(standing(show)).toEqual(standing(played()));
  });

  test('of a whole question, played again, counts each vote once', () => {
    const show = played().play('Enter', ...times(8, 'Mod+z'));
    expect([roundOn(show).turn.stage, tally(show, 'Eve')]).toEqual(['waiting', null]);
    expect(standing(show.play('Enter', 'Enter', ...locks(), ...times(3, 'Enter')))).toEqual(standing(played()));
  });

  test('does not carry votes into the question before', () => {
    const show = played().play('Enter', 'Enter', 'Enter', vote('Eve', 'A'), ...times(3, 'Mod+z'));
    expect(standing(show)).toEqual(standing(played()));
  });

  test('can still be redone after a vote', () => {
    const show = asking().play(lock('Ann', 'A'), 'Mod+z', vote('Eve', 'B'), 'Mod+Shift+z');
    expect([roundOn(show).turn.locks.contestant, shown(show).votes]).toEqual(['locked', 1]);
  });
});

describe('at the end', () => {
  test('those with more right than the Chaser since their first vote have won, the most right first', () => {
    const show = room().play(
      ...question('B', { Eve: 'B', Flo: 'B', Gus: 'A' }),
      ...question('B', { Eve: 'B', Flo: 'B' }),
    );
    show.join('Late').play(...question('A', { Late: 'B', Eve: 'B', Gus: 'B' }), ...END);
    expect(honours(show)).toEqual(['Eve 3-2/3', 'Late 1-0/1']);
    expect(shown(show).honours).toMatchObject({ played: 4, beat: 2, level: 1, asked: 3, chaser: 2 });
    expect(tally(show, 'Gus')).toEqual({ right: 1, asked: 3, chaser: 2 });
    expect(honours(show.play(act('room.removePlayer', { player: show.id('Eve') })))).toEqual(['Late 1-0/1']);
  });

  test('if nobody has, the closest are named', () => {
    const show = room().play(...question('B', { Eve: 'A', Flo: 'B' }), ...END);
    expect([shown(show).honours.beat, honours(show)]).toEqual([0, ['Flo 1-1/1', 'Eve 0-1/1']]);
  });

  test('with no votes there is nothing to show', () => {
    expect(shown(room().play(...question('A', {}), ...END))).toEqual({ votes: 0, split: null, honours: null });
  });

  test.each<[string, Step[], number]>([
    ['forfeits', [lock('Ann', 'A'), runOut(5), 'Enter', 'Enter'], 0],
    ['says a wrong answer aloud', ['4', '6', '1', '5', '7'], 0],
    ['says the right answer aloud', ['4', '6', '1', '5', '8'], 1],
    ['is never asked, as the contestant is home', [put('contestant', 6), '4', '6', '2', '5'], 1],
    ['locked in wrongly, but the contestant is home', [put('contestant', 6), ...locks('B', 'A'), 'Enter', 'Enter'], 0],
  ])('a Chaser who %s has the mark for it', (_, steps, mark) => {
    expect(tally(asking().play(vote('Eve', 'B'), ...steps, ...END), 'Eve').chaser).toBe(mark);
  });

  test('a contestant who played along is also marked on their answers at the table', () => {
    const show = room().play(...question('A', { Bo: 'B' }), act('chase.goToRound', { round: 'headToHead', seat: 2 }));
    show.play('2', 'Enter', 'Enter', lock('Bo', 'B'), lock('Zed', 'B'), 'Enter', 'Enter', 'Enter');
    expect([shown(show).votes, honours(show.play(...END))]).toEqual([0, ['Bo 2-1/2']]);
  });
});

test('a crash loses no vote', () => {
  const show = asking().play(vote('Eve', 'B')).crash(1000);
  expect(tally(show.play(...locks(), 'Enter', 'Enter'), 'Eve').right).toBe(1);
});

test('a saved game keeps nothing of the audience, and a file that claims to is refused', () => {
  const file = room()
    .play(...question('A', { Eve: 'B' }), 'Enter', 'Enter', vote('Eve', 'A'))
    .save();
  const show = new Show().join('Ann', 'Bo', 'Zed', 'Eve').play(act('room.loadGame', { file }));
  expect([show.phone('Eve').game, shown(show).votes]).toEqual([null, 0]);
  const claiming = edited(file, 'state.round.poll.votes', '---B');
  expect(show.attempt(act('room.loadGame', { file: claiming }))?.code).toBe('bad-file');
});
