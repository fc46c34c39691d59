import { describe, expect, test } from 'vitest';
import { TERRITORIES } from '@/lib/games/risk/map';
import { frameAt, landOf, type RiskStory } from '@/lib/games/risk/story';
import { act, type Show } from '../support/show';
import { arrange, gameOn, idleTurn, load, lobby, move, NAMES, saveOf, start, STRAIT, strait } from './table';
import { SURE_WIN, turnOn, type Layout } from './table';

const ranks = (show: Show) => gameOn(show).players.map(({ rank }) => rank);
const points = (show: Show) => show.operator.players.map((player) => player.points);
const capture = (show: Show) => show.loadDice(...SURE_WIN).play(move('attack', STRAIT));
const framesOn = (show: Show) => (show.display.game?.story as RiskStory).frames;

describe('the world', () => {
  test('the last one on the map wins, and the others are placed by how long they lasted', () => {
    const show = capture(arrange(strait(9, 2, { names: NAMES.slice(0, 4), rest: [0], eliminated: [3, 2] })));
    expect([gameOn(show).step, ranks(show), show.cues.at(-1)]).toMatchObject([{ goal: 'world' }, [1, 2, 3, 4], 'win']);
    expect([show.operator.hint, points(show)]).toEqual([expect.stringMatching(/^Ann won in round 1/), [5, 3, 2, 1]]);
    expect(['Shift+e', 'Enter', 'Shift+n'].map((key) => show.attempt(key)?.code)).toEqual(Array(3).fill('not-now'));
  });

  test.each(['share', 'rounds'] as const)('it also wins a game for %s', (goal) => {
    const show = capture(arrange(strait(9, 2, { names: ['Ann', 'Bo'], rest: [null], options: { goal } })));
    expect([gameOn(show).finished, ranks(show)]).toEqual([true, [1, 2]]);
  });
});

describe('70% of the map', () => {
  /** Ann holds this many, Bo holds Kamchatka and Siam, and Cy the rest. */
  function holding(count: number, layout: Layout) {
    const own = TERRITORIES.filter((at) => !['alaska', 'kamchatka', 'siam'].includes(at)).slice(0, count - 1);
    const land = { ...Object.fromEntries(own.map((at) => [at, [0, 1]])), siam: [1, 1] } as Layout['land'];
    return arrange(strait(9, 2, { rest: [2], land, ...layout }));
  }

  test.each([
    ['share', 29, false],
    ['share', 30, true],
    ['world', 30, false],
    ['rounds', 30, false],
  ] as const)('with the goal %s, is the game won at %i territories of 42? %s', (goal, count, finished) => {
    expect(gameOn(capture(holding(count - 1, { options: { goal } }))).finished).toBe(finished);
  });

  test.each([
    [0, 29, undefined],
    [0, 30, 'Someone holds 70% of the map already. Set a last round instead.'],
    [1, 30, 'Someone holds 70% of the map already. Set a last round instead.'],
  ])('becomes the goal in mid-game only while nobody has it: in turn %i, with Ann on %i', (current, count, reason) => {
    expect(holding(count, { current }).attempt(move('configure', { goal: 'share' }))?.message).toBe(reason);
  });
});

describe('a set number of rounds', () => {
  function turnsUntilOver(show: Show) {
    let turns = '';
    for (let left = 20; left > 0 && !gameOn(show).finished; left--, idleTurn(show))
      turns += `${turnOn(show)[0]}${gameOn(show).round} `;
    return turns.trim();
  }

  test('gives everyone that many turns', () => {
    expect(turnsUntilOver(start({ placing: 'auto', goal: 'rounds', rounds: 2 }))).toBe('A1 B1 C1 A2 B2 C2');
  });

  test.each([
    ['first', [1, 2, 3], 'B1 C1 D1 B2 C2 D2'],
    ['last', [0, 1, 2], 'A1 B1 C1 A2 B2 C2'],
    ['first and last', [1, 2], 'B1 C1 B2 C2'],
  ])('counts them with the %s eliminated', (_, rest, turns) => {
    const options = { goal: 'rounds', rounds: 2 } as const;
    expect(turnsUntilOver(arrange({ names: NAMES.slice(0, 4), rest, current: rest[0], options }))).toBe(turns);
  });

  test('ends with the turn that eliminates the only one still to move', () => {
    const layout: Layout = { current: 1, rest: [0], land: { alaska: [1, 4], kamchatka: [2, 2] } };
    const show = capture(arrange({ ...layout, options: { goal: 'rounds', rounds: 1 } }));
    expect([gameOn(show).finished, gameOn(show.play('Shift+e')).finished, ranks(show)]).toEqual([
      false,
      true,
      [1, 2, 3],
    ]);
  });

  // Each holds 14 territories with one army. Alaska is Ann's, Ontario is Bo's and Greenland is Cy's.
  test.each([
    ['territories come first', { greenland: [1, 1], alaska: [0, 50] }, [2, 1, 3], 'Bo won'],
    ['armies break a tie', { greenland: [2, 3], ontario: [1, 2] }, [3, 2, 1], 'Cy won'],
    ['a tie in both is shared', { alaska: [0, 2], greenland: [2, 2] }, [1, 3, 1], 'Ann and Cy won'],
    ['even by all', {}, [1, 1, 1], '3 players won'],
  ] as [string, Layout['land'], number[], string][])('%s', (_, land, places, hint) => {
    const show = arrange({ land, current: 2, options: { goal: 'rounds', rounds: 1 } }).play('Shift+e');
    expect([ranks(show), show.operator.hint]).toEqual([places, expect.stringContaining(hint)]);
    expect(points(show).map((won) => won === 5)).toEqual(places.map((place) => place === 1));
  });

  test('can be set in mid-game, but not to a round that is past', () => {
    const show = arrange({ round: 4, current: 1 });
    expect(show.attempt(move('configure', { goal: 'rounds', rounds: 3 }))?.message).toBe('This is round 4 already.');
    expect(turnsUntilOver(show.play(move('configure', { goal: 'rounds', rounds: 4 })))).toBe('B4 C4');
  });
});

describe('the story', () => {
  const oneRound = () => start({ placing: 'auto', goal: 'rounds', rounds: 1 });

  test('has the board as each turn began and as the game ended, for the display, and only then', () => {
    const show = oneRound();
    expect(show.display.game?.story).toBeUndefined();
    const boards = [gameOn(show).land, ...[1, 2, 3].map(() => gameOn(idleTurn(show)).land)];
    expect([framesOn(show).map(landOf), framesOn(show).map(({ current }) => current)]).toEqual([boards, [0, 1, 2, 2]]);
    expect(show.audience.game?.story).toBeUndefined();
  });

  test('forgets turns that were undone, and outlives saving', () => {
    const show = idleTurn(idleTurn(oneRound())).play('Mod+z', 'Mod+z', 'Mod+z', 'Shift+e');
    const resumed = idleTurn(idleTurn(lobby().play(load(show.save()))));
    expect(framesOn(resumed)).toEqual(framesOn(idleTurn(idleTurn(idleTurn(oneRound())))));
  });
});

describe('the replay', () => {
  /** Ten turns were played, so the frames are 0 to 10. */
  const WON: Layout = { rest: [0], round: 4, step: { name: 'over', goal: 'world', replay: null } };
  const [BACK, ON, FRAME] = ['ArrowLeft', 'ArrowRight', 900];

  function frameOn(show: Show) {
    const { step, turns } = gameOn(show);
    return step.name === 'over' && step.replay && frameAt(step.replay, turns, show.now);
  }

  test.each([
    ['is off at first', [], null],
    ['plays from the start', ['r', 3 * FRAME], 3],
    ['stops at the end', ['r', 99 * FRAME], 10],
    ['pauses', ['r', 3 * FRAME, 'r', 5 * FRAME], 3],
    ['goes on from a pause', ['r', 3 * FRAME, 'r', 5 * FRAME, ' ', FRAME], 4],
    ['starts again from the end', ['r', 99 * FRAME, 'r', FRAME], 1],
    ['steps on from the start', [ON, ON, 5 * FRAME], 1],
    ['steps back from the end', [BACK, BACK], 9],
    ['is paused by a step', ['r', 3 * FRAME, BACK, 5 * FRAME], 2],
    ['cannot step before the start', [ON, BACK], 0],
    ['cannot step past the end', [BACK, move('stepReplay', { by: 99 })], 10],
    ['gives way to the result', ['r', FRAME, 'Backspace'], null],
  ])('%s', (_, steps, frame) => expect(frameOn(arrange(WON).play(...steps))).toBe(frame));

  test('is saved paused', () => {
    const file = arrange(WON)
      .play('r', 3 * FRAME)
      .save();
    expect(frameOn(lobby().play(load(file), 5 * FRAME))).toBe(3);
  });

  test('is passed over by undo, and gives no points twice', () => {
    const show = capture(arrange(strait(9, 2, { rest: [0] }))).play('r', FRAME, ON, 'Backspace');
    expect(points(show)).toEqual([5, 3, 1]);
    expect([turnOn(show.play(act('room.undo'))), points(show)]).toEqual(['Ann attack', [0, 0, 0]]);
  });

  test.each([0, 4, 20])('has every frame and ends on the final board, from a file with %i of its 11', (kept) => {
    const file = saveOf(WON);
    const show = lobby().play(
      load({ ...file, history: Array(kept).fill({ ...file.history[0], armies: Array(42).fill(2) }) }),
    );
    const last = frameOn(show.play('r', 99 * FRAME)) as number;
    expect(landOf(framesOn(show)[last])).toEqual(gameOn(show).land);
  });
});
