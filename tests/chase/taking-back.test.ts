import { describe, expect, test } from 'vitest';
import { ownVerdict, spanOf } from '@/app/_games/chase/audience-words';
import { speech } from '@/app/_language/speech';
import { translator } from '../support/language';
import { act, Show, times, type Step } from '../support/show';
import { board, getHome, lock, put, RIGHT, roundOn, SPACE, start, vote } from './rounds';

// Ann is at the table against Zed, and Eve and Flo play along. The right letter is B.

const room = () => board().join('Eve', 'Flo');

/** As far as the first reveal. Both sides are right. */
const asked = (votes: Record<string, string>): Step[] => [
  ...times(2, 'Enter'),
  ...Object.entries(votes).map(([name, letter]) => vote(name, letter)),
  lock('Ann', 'B'),
  lock('Zed', 'B'),
];

const whole = (votes: Record<string, string>) => [...asked(votes), ...times(4, 'Enter')];

const tallies = (show: Show) => ['Eve', 'Flo'].map((name) => show.phone(name).game?.tally ?? null);
const standing = (show: Show) => [roundOn(show).steps, tallies(show), show.room.play.state.audience.chaser];

const RESET = times(2, 'Escape');
const goTo = (round: string, rest = {}) => act('chase.goToRound', { round, ...rest });

describe('dropping a question', () => {
  test.each([0, 1, 2, 3])('after %i reveals leaves the board and the audience as they were before it', (reveals) => {
    const show = room().play(...whole({ Eve: 'B' }));
    const before = standing(show);
    expect(before).toMatchObject([{ contestant: 3, chaser: 0 }, [{ right: 1, asked: 1 }, null], [1]]);
    show.play(...asked({ Eve: 'B', Flo: 'B' }), ...times(reveals, 'Enter'), 'Backspace');
    expect(standing(show)).toEqual(before);
  });

  test.each([
    ['a counter that was put right by hand', put('contestant', 2), { contestant: 2, chaser: -1 }],
    ['a contestant ahead of a Chaser who was put just behind', put('chaser', 2), { contestant: 3, chaser: 2 }],
  ])('leaves %s', (_, move, steps) => {
    expect(roundOn(room().play(...asked({}), ...times(3, 'Enter'), move, 'Backspace')).steps).toEqual(steps);
  });
});

describe('a Head to Head that is played again', () => {
  test.each([
    ['by a reset', RESET],
    ['by going straight to it', [goTo('headToHead')]],
    ['from its Cash Builder', [goTo('cashBuilder')]],
  ])('%s loses its marks, and the one before keeps its own', (_, again) => {
    const show = room().play(...whole({ Eve: 'B' }), put('contestant', 7), goTo('headToHead'), 'Enter', '2');
    const before = tallies(show);
    show.play('Enter', 'Enter', vote('Eve', 'B'), vote('Flo', 'B'), '4', '6', '1', '5');
    expect(tallies(show)).toMatchObject([{ right: 2 }, { right: 1 }]);
    expect(tallies(show.play(...again))).toEqual(before);
  });
});

describe('going straight to the Head to Head', () => {
  test.each<[string, Step[], object, number]>([
    ['keeps the cash built', [], {}, 750],
    ['keeps it a second time', [goTo('headToHead'), 'Enter', '1'], {}, 750],
    ['takes an amount that is given', [], { amount: 0 }, 0],
    ['gives it to no other contestant', [], { seat: 2 }, 0],
    ['nor to the next', [goTo('headToHead'), ...getHome()], {}, 0],
  ])('%s', (_, steps, to, cash) => {
    const show = start().play(SPACE, ...times(3, RIGHT), ...steps, goTo('headToHead', to));
    expect(roundOn(show)).toMatchObject({ phase: 'offers', cash });
  });
});

describe('at the end', () => {
  test('a missed first vote is told as a shorter run of questions', () => {
    const show = room().play(...whole({ Eve: 'B' }), ...whole({ Eve: 'B', Flo: 'B' }));
    const { honours } = show.play(goTo('chaserRound', { headStart: 0 })).display.game.audience;
    speech.setState({ translator: translator('en') });
    expect(honours.best.map((one) => spanOf(one, honours))).toEqual(['', ' out of 1']);
  });

  test('playing along gives a contestant no verdict that could contradict the game’s', () => {
    expect([ownVerdict(0, 1, true), ownVerdict(1, 0, true)]).toEqual([null, null]);
    expect(ownVerdict(0, 1, false)).toBe('The Chaser beat you');
    expect(ownVerdict(1, 1, false)).toBe('You drew with the Chaser');
  });
});
