import { describe, expect, test } from 'vitest';
import { markersIn, pack } from '../support/pack';
import { act, Show, times } from '../support/show';
import { board, build, chaserRound, clockOn, DOWN, finalSetup, gameOn, getCaught, getHome, LEFT } from './rounds';
import {
  lock,
  locking,
  offers,
  put,
  RIGHT,
  roundOn,
  runOut,
  secretsOn,
  SPACE,
  start,
  teamRound,
  turnOn,
} from './rounds';

const result = () => chaserRound(1).play(SPACE, RIGHT);
const ROUNDS = Object.entries({ start, offers, board, finalSetup, teamRound, chaserRound, result });

describe.each([
  ['Cash Builder', start, 60],
  ['team’s round', teamRound, 120],
  ['Chaser’s round', chaserRound, 120],
])('the clock of the %s', (_, begin, length) => {
  test.each([
    ['C1: it waits', [5000], 0, 'stopped'],
    ['C1: Space starts it', [SPACE, 5000], -5, 'running'],
    ['C1: Space stops it', [SPACE, 5000, SPACE, 9000], -5, 'stopped'],
    ['C1: Space starts it again', [SPACE, 5000, SPACE, 9000, SPACE, 1000], -6, 'running'],
    ['C2: + adds 10 s', ['+'], 10, 'stopped'],
    ['C2: + adds 10 s while it runs', [SPACE, 1000, '+', 1000], 8, 'running'],
    ['C2: - removes 10 s', ['-'], -10, 'stopped'],
    ['C2: - removes 10 s while it runs', [SPACE, 1000, '-', 1000], -12, 'running'],
    ['C2: r resets it', [SPACE, 1000, '+', 'r', 1000], 0, 'stopped'],
  ])('%s', (_, steps, change, state) => {
    expect(clockOn(begin().play(...steps))).toEqual([length + change, state]);
  });

  test('C1: over a slow link, it runs for the time between the two touches', () => {
    const toggle = { action: 'chase.toggleClock', lag: 150 };
    expect(clockOn(begin().play(toggle, 125, toggle))).toEqual([length - 0.125, 'stopped']);
  });

  test('C2: removing the last of the time ends the round', () => {
    const [first] = begin().play(SPACE, 5000, ...times(length / 10, '-')).suggestions;
    expect(first.id).toMatch(/nextRound|endGame/);
  });
});

test('C1: in the Head to Head, Space shows the next thing', () => {
  expect(roundOn(offers().play(SPACE)).offers).not.toBeNull();
  expect(turnOn(board().play(SPACE)).stage).toBe('question');
});

test.each([
  [
    ['4', '+'],
    [15, 'running'],
  ],
  [
    ['4', 2000, 'r'],
    [5, 'stopped'],
  ],
  [
    ['4', '+', '-'],
    [5, 'running'],
  ],
])('C2: %j works on the lock-in clock', (steps, clock) => {
  expect(clockOn(locking().play(...steps))).toEqual(clock);
});

test('C2: + reopens a Cash Builder whose time ran out', () => {
  expect(clockOn(start().play(SPACE, runOut(60), '+', SPACE))).toEqual([10, 'running']);
});

describe.each([
  ['Cash Builder', start, [SPACE, RIGHT, 5000]],
  ['offers', offers, ['Enter']],
  ['Head to Head', offers, ['Enter', '1', 'Enter', 'Enter', '4']],
  ['won Head to Head', offers, getHome()],
  ['set-up of the Final Chase', finalSetup, [']']],
  ['team’s round', teamRound, [SPACE, RIGHT, '1', 5000]],
  ['team’s round with a corrected head start', () => finalSetup().play(']', 'a'), [SPACE, RIGHT]],
  ['Chaser’s round', chaserRound, [SPACE, DOWN, LEFT, SPACE, RIGHT, 5000]],
  ['result', chaserRound, [SPACE, RIGHT, RIGHT, RIGHT]],
])('in the %s', (_, begin, steps) => {
  test('C3: Escape resets the round on a second press, and undo brings it back', () => {
    const show = begin().play(...steps);
    const played = gameOn(show);
    const stopped = gameOn(show.fork().crash(0));
    expect(gameOn(show.play('Escape'))).toEqual(played);
    expect(gameOn(show.play('Escape'))).toEqual(gameOn(begin()));
    expect(gameOn(show.play('Mod+z'))).toEqual(stopped);
  });
});

test('C3: a reset keeps earlier contestants’ results', () => {
  expect(gameOn(start().play(...build(4), ...getHome(), 'n', RIGHT, 'Escape', 'Escape')).pot).toBe(1000);
});

describe.each(ROUNDS)('from %s', (_, begin) => {
  test.each([
    ['q', 'chaserReveal'],
    ['w', 'chaseBegins'],
  ])('C4: %s cues %s and changes nothing', (key, cue) => {
    const show = begin();
    const { room } = show;
    expect([show.play(key).cues, show.room === room]).toEqual([[cue], true]);
  });

  test('C5: ? asks for the help sheet, and m mutes and unmutes', () => {
    const show = begin().play('?', 'm');
    expect([show.local, show.display.sound]).toEqual([['console.help'], { effects: false, music: false }]);
    expect(show.play('m').display.sound).toEqual({ effects: true, music: true });
  });

  test('C5b: v stays on the console, and all that it has to hide is under `secrets`', () => {
    const show = begin().play('v');
    expect(show.local).toEqual(['console.secrets']);
    expect(markersIn({ ...show.operator, game: { ...show.operator.game, secrets: null } })).toEqual([]);
  });
});

test.each([
  [[RIGHT, RIGHT, 'Mod+z'], 250],
  [[RIGHT, RIGHT, 'Mod+z', 'Mod+Shift+z'], 500],
])('C5: undo and redo: %j leaves %i', (steps, cash) => {
  expect(roundOn(start().play(...steps)).cash).toBe(cash);
});

test.each([
  ['the Cash Builder to the offers', build(1), { phase: 'offers', contestant: { name: 'Ann' } }],
  [
    'home to the next contestant',
    [...build(1), ...getHome(), 'n'],
    { phase: 'cashBuilder', contestant: { name: 'Bo' } },
  ],
  [
    'caught to the next contestant',
    [...build(1), ...getCaught, 'n'],
    { phase: 'cashBuilder', contestant: { name: 'Bo' } },
  ],
  ['the last contestant to the Final Chase', times(2, ...build(1), ...getHome(), 'n'), { phase: 'finalSetup' }],
])('C5a: n goes from %s', (_, steps, round) => {
  expect(roundOn(start().play(...steps))).toMatchObject(round);
});

test.each(Object.entries({ start, offers, board, teamRound }))('C5a: n is refused before the end of %s', (_, begin) => {
  expect(begin().attempt('n')?.message).toBe('This round is not over yet.');
});

test.each([
  ['Ann’s Cash Builder, at £2.50 an answer', start, [], ['Start the clock: Space']],
  ['Ann has £2.50', start, [SPACE, RIGHT], ['Right: add cash: ArrowRight', 'Wrong or pass: ArrowDown']],
  ['Time is up: Ann built £0', start, [SPACE, runOut(60)], ['On to the Head to Head: n']],
  ['Ask Zed for a higher', offers, [], ['Show the offers: Enter']],
  ['Ann takes one of the three', offers, ['Enter'], ['Higher £40: 1', 'Middle £10: 2', 'Lower £2.50: 3']],
  ['Ann is 5 steps from home and 3 ahead', board, [], ['Show the question: Enter']],
  ['Waiting for Ann and Zed', locking, [], ['Ann locks in: 4', 'Zed locks in: 6', 'Start the clock: t']],
  ['Waiting for Zed', locking, ['4'], ['Zed locks in: 6']],
  ['Ask Ann which answer', locking, ['4', '6'], ['Ann said A: 1', 'Ann said B: 2', 'Ann said C: 3']],
  ['Reveal what Ann locked in', locking, [lock('Ann', 'C'), '6'], ['Reveal Ann’s answer: Enter']],
  ['Ann is home, and the pot is £10', board, [put('contestant', 7)], ['Next up: Bo: n']],
  ['Playing for £10: Ann and Bo', finalSetup, [], ['The team picks set A: a', 'The team picks set B: b']],
  ['Bo buzzed first', teamRound, [SPACE, '2'], ['Right: a step for the team: ArrowRight', 'Wrong or pass: ArrowDown']],
  ['Zed missed', chaserRound, [SPACE, DOWN], ['The team is right: pushback: ArrowLeft', 'Start the clock: Space']],
  ['Zed caught the team', result, [], ['End the game: x']],
])('C6: “%s” comes with its suggestions and their keys', (hint, begin, steps, suggested) => {
  const show = begin().play(...steps);
  expect(show.operator.hint).toContain(hint);
  expect(show.suggestions.map(({ label, keys }) => `${label}: ${keys[0].replace(' ', 'Space')}`)).toEqual(suggested);
});

test.each([
  ['starting the clock', start, [], 'advance'],
  ['adding cash', start, [SPACE], 'judge'],
  ['taking an offer', offers, ['Enter'], 'judge'],
  ['showing the question', board, [], 'advance'],
  ['locking in for someone', locking, [], 'judge'],
  ['picking a set', finalSetup, [], 'judge'],
])('C6: %s says whether a clicker may send it', (_, begin, steps, kind) => {
  expect(begin().play(...steps).suggestions[0].kind).toBe(kind);
});

test.each(['suggestions', 'help', 'effects', 'music'])('C7: %s can be turned off alone', (name) => {
  const show = start().play(act('room.setPreferences', { [name]: false }));
  const all = { suggestions: true, help: true, effects: true, music: true };
  expect(show.operator.preferences).toMatchObject({ ...all, [name]: false });
  expect(show.display.sound).toEqual({ effects: name !== 'effects', music: name !== 'music' });
});

test('C9: quick presses all count, though each was made before the last was seen', () => {
  const tallies = [
    [start(), 'chase.addCash', { cash: 1250 }],
    [teamRound().play(SPACE), 'chase.teamStep', { teamSteps: 7 }],
    [chaserRound(9).play(SPACE), 'chase.chaserStep', { chaserSteps: 5 }],
  ] as const;
  for (const [show, action, round] of tallies) {
    expect(roundOn(show.play(...times(5, { action, moment: show.room.moment })))).toMatchObject(round);
  }
});

describe('the pack', () => {
  const reading = (show: Show) => secretsOn(show).questions?.current?.text;

  test('C10: no question comes up twice in a room, through resets and later games', () => {
    const show = start({}, 2, new Show(pack(30, 0)));
    const moves = [[DOWN], [RIGHT], ['Escape', 'Escape'], [DOWN], ['x', 'x', 'n']];
    const read = Array.from({ length: 30 }, (_, n) => reading(show.play(...moves[n % 5]))).filter(Boolean);
    expect(read.length).toBeGreaterThan(15);
    expect(new Set(read).size).toBe(read.length);
  });

  test('C10: a question that was dropped and undone is not drawn again', () => {
    const show = board(new Show(pack(0, 3)));
    const drawn = [[], ['Backspace'], ['Mod+z', 'Backspace']].map(
      (steps) => secretsOn(show.play(...steps)).turn?.question?.text,
    );
    expect(drawn.sort()).toEqual(['«choice 0»', '«choice 1»', '«choice 2»']);
  });

  test('C10: a Cash Builder goes on when the pack runs out', () => {
    const show = start({}, 2, new Show(pack(2, 0))).play(SPACE, ...times(4, RIGHT));
    expect([secretsOn(show).questions, roundOn(show).cash]).toEqual([{ current: null, next: null }, 1000]);
  });

  test('C10: the Head to Head shows a bare A, B and C, and the operator names the right letter', () => {
    const show = locking(new Show([]));
    expect(turnOn(show)).toMatchObject({ stage: 'locking', text: null, options: null });
    expect(show.play(lock('Ann', 'C'), '6', 'Enter').attempt('5')?.message).toBe('Name the right letter first.');
    expect(turnOn(show.play('Shift+a', 'Shift+c')).revealed.correct).toBeNull();
    expect(roundOn(show.play('5', '7')).steps).toEqual({ contestant: 3, chaser: -1 });
    expect(show.attempt('Shift+a')?.message).toBe('The correct answer has been revealed.');
  });

  test('C10: a question from the pack keeps its own answer', () => {
    expect(locking().attempt('Shift+a')?.message).toBe('This question comes with its own answer.');
  });

  test('C10: a whole show can be played with no questions at all', () => {
    expect(gameOn(start({}, 4, new Show([])).followSuggestions(25_000))).toMatchObject({ finished: true });
  });
});
