import { describe, expect, test } from 'vitest';
import { quizmasterView } from '@/lib/room/remote/quizmaster';
import { edited } from '../support/edited';
import { markersIn, pack, withExtras } from '../support/pack';
import { act, Show } from '../support/show';
import { buzz, from, gameOn, lineUp, NEXT, OPEN, open, order, reading, RIGHT, scores, seatOf } from './round';
import { SETTLED, TEAMS, WRONG } from './round';

const queue = (options = {}) => open(options).play(buzz('Bo'), 10, buzz('Ann'), SETTLED);
const points = (show: Show) => show.operator.players.map((player) => player.points);
const setScores = (...all: number[]) => all.map((score, side) => act('buzzer.setScore', { side, score }));
const teams = (show: Show) => gameOn(show).members.map(({ team }) => team);

describe('judging', () => {
  test('right scores, and shows the answer', () => {
    const show = queue({ points: 3 }).play(RIGHT);
    const { card, question, won, voice } = gameOn(show);
    expect([scores(show), card?.answer, won?.name, voice]).toEqual([[0, 3, 0, 0], question?.answer, 'Bo', null]);
  });

  test('wrong costs the penalty and passes to the next, and then the buzzers stay open for the rest', () => {
    const show = queue({ penalty: 4 }).play(WRONG);
    expect([order(show), scores(show), show.cues]).toEqual(['xBo *Ann+10', [0, -4, 0, 0], ['wrong']]);
    expect([show.play(WRONG).operator.scene, show.attempt(buzz('Bo'))?.code]).toEqual(['buzzer.open', 'not-now']);
    expect([show.play(buzz('Di'), SETTLED).cues, scores(show.play(RIGHT))]).toEqual([['buzz'], [-4, -4, 0, 10]]);
  });

  test('a verdict that names a side never falls on the next', () => {
    const wrong = act('buzzer.wrong', { side: 1 });
    expect(queue().play(wrong).attempt(wrong)?.code).toBe('too-late');
  });

  test('the quizmaster reads the answer, and judges', () => {
    const show = queue();
    expect(quizmasterView(show.room, show.site).prompt).toMatchObject({
      answering: 'Bo',
      question: { answer: gameOn(show).question?.answer },
    });
    show.play({ ...act('room.judge', { verdict: 'right' }), by: { role: 'quizmaster' } });
    expect(scores(show)).toEqual([0, 10, 0, 0]);
  });

  test('undo takes back a verdict, and leaves the order', () => {
    const show = queue({ penalty: 4 }).play(WRONG, 'Mod+z');
    expect([order(show), scores(show)]).toEqual(['*Bo Ann+10', [0, 0, 0, 0]]);
  });

  test('clearing the buzzers lets nobody answer twice', () => {
    const show = queue().play(WRONG, 'c', OPEN, 300);
    expect([order(show), seatOf(show, 'Bo').buzz, seatOf(show, 'Ann').buzz]).toEqual([
      '',
      { is: 'out' },
      { is: 'ready' },
    ]);
  });

  test('the answer cannot be given away over a press that is being timed', () => {
    expect(open().play(buzz('Ann')).attempt('a')?.message).toBe('Someone has just buzzed.');
  });

  test.each([
    ['the line-up', lineUp, ['buzzer.next advance']],
    ['a question being read', reading, ['buzzer.open advance']],
    ['open buzzers', open, ['buzzer.reveal judge']],
    ['a buzz', queue, ['buzzer.right judge', 'buzzer.wrong judge']],
    ['everyone out', () => open({}, ['Ann']).play('1', WRONG), ['buzzer.reveal advance']],
    ['the result', () => open({ questions: 1 }).play('a', NEXT), ['room.endGame advance']],
  ])('%s suggests what it should', (_, begin, suggested) => {
    expect(begin().suggestions.map(({ id, kind }) => `${id} ${kind}`)).toEqual(suggested);
  });

  test('the screens are told when nobody is left to try', () => {
    const show = open({}, ['Ann', 'Bo']).play('1', '2', WRONG);
    expect([gameOn(show).allOut, gameOn(show.play(WRONG)).allOut]).toEqual([false, true]);
  });
});

describe('questions', () => {
  test.each([[['Ann']], [['Ann', 'Bo']]])('with no options and no phones, %j are asked ten', (names) => {
    const show = new Show().play(...names.map((name) => act('room.addPlayer', { name })));
    show.play(act('room.startGame', { game: 'buzzer' })).followSuggestions(0);
    expect([gameOn(show).number, show.room.asked.length, scores(show).length]).toEqual([10, 10, names.length]);
  });

  test('come with or without options, and from the host once they are gone', () => {
    const show = reading({}, undefined, pack(1, 1));
    const options = [gameOn(show).card?.options.length, gameOn(show.play('a', NEXT)).card?.options.length];
    expect(options.sort()).toEqual([0, 3]);
    expect([gameOn(show.play('a', NEXT)).card, show.operator.hint]).toEqual([null, expect.stringMatching(/run out/)]);
  });

  test('read by the host use up none of the packs', () => {
    expect(reading({ source: 'host' }).followSuggestions(0).room.asked).toEqual([]);
  });

  test('can keep their words back until the answer, but not their clip', () => {
    const show = open({ showText: false }, undefined, withExtras(pack(1, 0)));
    expect([markersIn(show.display), show.display.game?.media?.id]).toEqual([[], 'media-0']);
    expect(markersIn(show.play('a').display)).toEqual(['«quick 0»', '«answer 0»']);
  });

  test('a swapped one does not count', () => {
    const show = queue().play(WRONG, 'w');
    expect([gameOn(show).number, show.room.asked.length, seatOf(show, 'Bo').buzz]).toEqual([1, 2, { is: 'ready' }]);
  });

  test('cannot be cut to fewer than have been asked', () => {
    const show = open().play('a', NEXT);
    expect(show.attempt(act('buzzer.configure', { questions: 1 }))?.code).toBe('not-allowed');
    expect(gameOn(show.play(act('buzzer.configure', { questions: 2 }), 'a', NEXT)).finished).toBe(true);
  });
});

describe('the result', () => {
  const tied = () => open({ questions: 1 }).play(...setScores(7, 7, 3, -1), 'a', NEXT);

  test('is shared on a tie', () => {
    const show = tied();
    expect([points(show), gameOn(show).tied, seatOf(show, 'Cy').rank]).toEqual([[5, 5, 2, 1], 2, 3]);
  });

  test('can be settled by one more question', () => {
    expect(points(tied().play('o', OPEN, '2', SETTLED, RIGHT, NEXT))).toEqual([3, 5, 2, 1]);
  });

  test('follows a corrected score, and keeps whoever is removed afterwards', () => {
    const show = tied().play(act('buzzer.setScore', { side: 3, score: 9 }), act('room.removePlayer', { player: 'p1' }));
    expect([points(show), seatOf(show, 'Cy').rank]).toEqual([[3, 3, 1, 5], 4]);
  });

  test('gives every member their team’s place, however large the teams above', () => {
    const show = open({ ...TEAMS, teams: 3, questions: 1 }, [...'ABCDEF']).play(...setScores(1, 9, 5), 'a', NEXT);
    expect(points(show)).toEqual([1, 5, 3, 1, 5, 3]);
  });

  test('stands when the round is played again', () => {
    const show = tied().play('Shift+n');
    expect([points(show), scores(show), show.operator.scene]).toEqual([[5, 5, 2, 1], [0, 0, 0, 0], 'buzzer.lineUp']);
  });
});

describe('latecomers', () => {
  test('can buzz at once', () => expect(order(open().join('Eve').play(buzz('Eve'), SETTLED))).toBe('*Eve'));

  test('are dealt into the smallest team', () => {
    expect(teams(open(TEAMS, ['Ann', 'Bo', 'Cy']).join('Di', 'Eve'))).toEqual([0, 1, 0, 1, 0]);
  });

  test('are never a bot left from another game', () => {
    const show = new Show().join('Ann').play(act('room.addPlayer', { name: 'Tin', bot: 'easy' }));
    expect(show.play(act('room.startGame', { game: 'buzzer' })).room.play?.seats).toEqual({ player: ['p1'] });
  });
});

describe('teams', () => {
  const join = (name: string, team: number) => from(name, 'joinTeam', { team });
  const name = (by: string, typed: string) => from(by, 'nameTeam', { name: typed });
  const chosen = () => lineUp({ teams: 2 }).play(join('Ann', 0), join('Bo', 0), join('Bo', 1));

  test('can be changed until the first question, and picked at any time', () => {
    const show = chosen().play(NEXT);
    expect([show.attempt(join('Bo', 0))?.code, show.attempt(buzz('Cy'))?.message]).toEqual([
      'not-now',
      'Pick a team first.',
    ]);
    expect([seatOf(show, 'Cy').choices, teams(show.play(join('Cy', 1)))]).toEqual([
      ['Team 1', 'Team 2'],
      [0, 1, 1, null],
    ]);
  });

  test('take in those with no phone as a question begins', () => {
    expect(teams(chosen().play(act('room.addPlayer', { name: 'Eve' }), NEXT))).toEqual([0, 1, null, null, 0]);
  });

  test('that are dealt cannot be left or named from a phone', () => {
    const show = lineUp(TEAMS);
    expect([join('Ann', 1), name('Ann', 'Owls')].map((move) => show.attempt(move)?.code)).toEqual([
      'not-now',
      'not-now',
    ]);
  });

  test.each([
    ['a second name', name('Ann', 'Larks'), 'not-now'],
    ['another team’s name', name('Bo', ' OWLS'), 'name-taken'],
    ['a blank name', name('Bo', ' '), 'bad-name'],
    ['a long name', name('Bo', 'x'.repeat(25)), 'bad-name'],
    ['a team that is not there', join('Cy', 2), 'not-allowed'],
    ['a game of one team', act('buzzer.setTeams', { teams: 1 }), 'bad-params'],
  ])('refuse %s', (_, move, code) => expect(chosen().play(name('Ann', 'Owls')).attempt(move)?.code).toBe(code));

  test('are evened out by a deal', () => {
    const show = lineUp({ teams: 3 }, [...'ABCDEFG']).play('t');
    expect(gameOn(show).teams.map(({ size }) => size)).toEqual([3, 2, 2]);
  });

  test('that are dropped let their members go', () => {
    expect(teams(lineUp({ ...TEAMS, teams: 4 }).play(act('buzzer.setTeams', { teams: 2 })))).toEqual([0, 1, 0, 1]);
  });

  test('can only be added in mid-game, and keep their scores', () => {
    const show = open(TEAMS).play(...setScores(4, 6), act('buzzer.setTeams', { teams: 3 }));
    expect([scores(show), show.attempt(act('buzzer.setTeams', { teams: 2 }))?.code]).toEqual([[4, 6, 0], 'not-now']);
  });

  test('with nobody in them play on a key', () => {
    expect(scores(open({ teams: 3 }, ['Ann']).play('3', SETTLED, RIGHT))).toEqual([0, 0, 10]);
  });
});

test.each([
  ['state.race.order.0.side', 9, 'not playing'],
  ['state.race.order.1.side', 1, 'twice'],
  ['state.race.order.1.at', 5, 'out of order'],
  ['state.race.openedAt', null, 'out of order'],
  ['state.teamOf.0', 0, 'not playing'],
  ['state.scores', [0], 'one score'],
  ['state.number', 11, 'number of questions'],
])('a saved game with a spoilt %s is refused by cause', (path, value, cause) => {
  const show = queue();
  const refusal = show.attempt(act('room.loadGame', { file: edited(show.save(), path, value) }));
  expect(refusal?.message).toContain(cause);
});

describe('playing again is as long as the host set it', () => {
  const question = [NEXT, 'a'];
  const toTheEnd = [...question, ...question, NEXT];
  const oneMore = ['o', 'a', NEXT];

  test.each([
    ['after two tie-breaks', [...toTheEnd, ...oneMore, ...oneMore], 2],
    ['after an early finish', [...question, act('buzzer.finish')], 2],
    ['after a new setting', [...toTheEnd, 'o', act('buzzer.configure', { questions: 3 }), 'a', NEXT], 3],
  ])('%s', (_, steps, questions) => {
    const show = lineUp({ questions: 2 }).play(...steps, act('buzzer.again'));
    expect(gameOn(show).rules.questions).toBe(questions);
  });
});
