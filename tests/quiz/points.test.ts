import { expect, test } from 'vitest';
import { act, Show, times } from '../support/show';
import {
  CHOICE,
  CLOSE,
  lineUp,
  NEXT,
  NUMBER,
  open,
  ORDER,
  POLL,
  quiz,
  revealed,
  says,
  scores,
  seatOf,
  SEVERAL,
  stageOf,
  TYPED,
} from './round';

const PARTIAL = { partial: true };

test.each([
  ['Q7: a right answer is worth 1', CHOICE, {}, ['Mars', 'Venus', null], [1, 0, 0]],
  ['Q7: the round can say otherwise', CHOICE, { points: 10 }, ['Mars', 'Venus', null], [10, 0, 0]],
  ['Q7: no answer costs nothing', CHOICE, { penalty: 0.5 }, ['Mars', 'Venus', null], [1, -0.5, 0]],
  ['Q7: a poll earns and costs nothing', POLL, { penalty: 1 }, ['Tea', 'Coffee', null], [0, 0, 0]],
  ['Q9: several is all or nothing', SEVERAL, {}, [['2', '5'], ['2'], ['2', '4', '5']], [1, 0, 0]],
  ['Q9: or gives a share for each part', SEVERAL, PARTIAL, [['2'], ['2', '4', '5'], SEVERAL.options], [0.5, 0.5, 0]],
  ['Q9: an order is all or nothing', ORDER, {}, [ORDER.options, ['Ant', 'Cat', 'Whale', 'Cow']], [1, 0, 0]],
  [
    'Q9: or gives a share for each place',
    ORDER,
    PARTIAL,
    [
      ['Ant', 'Cat', 'Whale', 'Cow'],
      ['Ant', 'Cow', 'Whale', 'Cat'],
    ],
    [0.5, 0.25, 0],
  ],
  ['Q9: the nearest number scores', NUMBER, {}, ['1,250', '1 100', '-40'], [0, 1, 0]],
  ['Q9: ties all score', { ...NUMBER, answer: '3.3' }, {}, ['3,2', '3.4', '3.5'], [1, 1, 0]],
  ['Q9: all within a margin score', { ...NUMBER, margin: 100 }, {}, ['900', '1,050', '1101'], [1, 1, 0]],
  ['Q9: a margin of 0 wants the very number', { ...NUMBER, margin: 0 }, {}, ['999', '1001'], [0, 0, 0]],
])('%s', (_, question, options, answers, expected) => {
  expect(scores(revealed(question, answers, options))).toEqual(expected);
});

test('Q8: speed points go by the touch, and not by its arrival', () => {
  const show = open([{ ...CHOICE, points: 2 }], { speed: true, seconds: 30 });
  show.play(says('Ann', 'Mars'), 7000, says('Bo', 'Mars'), 150, says('Cy', 'Mars', { lag: 150 }), CLOSE, NEXT);
  const after7 = Math.round(2000 * (1 - 7 / 60));
  expect(scores(show)).toEqual([2000, after7, after7]);
});

test('Q8: a change of mind takes its own time, a second tap does not, and a held clock costs nothing', () => {
  const show = open([CHOICE], { speed: true, penalty: 0.5 }).play(
    says('Ann', 'Venus'),
    says('Bo', 'Mars'),
    says('Cy', 'Venus'),
  );
  show.play(10_000, ' ', 60_000, ' ', says('Ann', 'Mars'), says('Bo', 'Mars'), CLOSE, NEXT);
  expect(scores(show)).toEqual([750, 1000, -500]);
});

test('Q8: a pub round takes no speed points, and says why', () => {
  const start = act('room.startGame', { game: 'quiz', options: { pace: 'pub', speed: true } });
  expect(new Show().join('Ann').attempt(start)?.message).toContain('one by one');
  expect(lineUp([CHOICE], { pace: 'pub' }).attempt(quiz('configure', { speed: true }))?.message).toContain(
    'one by one',
  );
});

test('Q13: before the reveal, no phone or display can tell a right answer from a wrong one', () => {
  const seenBy = (answer) => {
    const show = open([CHOICE, TYPED]).play(says('Bo', answer), CLOSE);
    return [show.display, show.audience, show.phone('Ann'), { ...seatOf(show, 'Bo'), answers: null }];
  };
  expect(seenBy('Mars')).toEqual(seenBy('Venus'));
});

test('Q13: an order’s items never arrive in order', () => {
  for (let seed = 1; seed < 40; seed++) {
    const options = ORDER.options.slice(0, 3);
    const show = new Show([{ ...ORDER, options }], seed).play(act('room.startGame', { game: 'quiz' }), NEXT);
    expect(stageOf(show).card.options).not.toEqual(options);
    expect(stageOf(show).card.options.toSorted()).toEqual(options);
  }
});

test('Q13: a typed answer reaches the display only if the host picks it, and only at the reveal', () => {
  const show = open([TYPED]).play(
    says('Ann', 'My cat'),
    says('Bo', 'Rude word'),
    quiz('pick', { answer: 'My cat', on: true }),
    CLOSE,
  );
  expect(JSON.stringify(show.display)).not.toContain('My cat');
  expect(stageOf(show.play(NEXT)).tally.picked).toEqual([{ answer: 'My cat', mark: 'wrong', count: 1 }]);
  expect(JSON.stringify([show.display, show.audience, show.phone('Cy')])).not.toContain('Rude');
});

test('Q15: the display counts answers in, and then shows the split', () => {
  const show = open([CHOICE]).play(says('Ann', 'Mars'), says('Bo', 'Venus'));
  expect(stageOf(show)).toMatchObject({ answered: 2, entrants: 3, tally: null });
  expect(stageOf(show.play(CLOSE, NEXT))).toMatchObject({
    solution: { answer: 'Mars', places: [1] },
    tally: { right: 1, wrong: 1, split: [1, 1, 0], first: [{ name: 'Ann', took: null }] },
  });
});

test('Q15: guesses go on a number line, the nearest first', () => {
  expect(stageOf(revealed(NUMBER, ['500', '1.1k', '500'])).tally.line).toEqual({
    target: 1000,
    guesses: [
      { value: 1100, count: 1, right: true, name: 'Bo' },
      { value: 500, count: 2, right: false, name: 'Ann' },
    ],
  });
});

test('Q15: standings come when the host wants them, with where each stood before', () => {
  const show = open([CHOICE, { ...POLL }, { ...NUMBER, points: 2 }]).play(says('Ann', 'Mars'), NEXT, NEXT);
  expect(stageOf(show.fork().play(NEXT)).scene).toBe('reading');
  show.play('l', ...times(6, NEXT), says('Cy', '5'), NEXT, NEXT, 'l');
  expect(
    stageOf(show).standings.leaders.map(({ name, score, before }) => [name, score, before.score, before.row]),
  ).toEqual([
    ['Cy', 2, 0, 2],
    ['Ann', 1, 1, 0],
    ['Bo', 0, 0, 1],
  ]);
  expect(seatOf(show, 'Ann').place).toEqual({ place: 2, of: 3 });
});

test('a joker that is played at the line-up doubles the team’s round', () => {
  const show = new Show([CHOICE]).join('Ann', 'Bo');
  show.play(
    act('room.setTeams', { count: 2 }),
    act('room.placePlayer', { player: 'p1', team: 't1' }),
    act('room.placePlayer', { player: 'p2', team: 't2' }),
    act('room.allowJokers', { on: true }),
    act('room.setRunningOrder', { items: [{ game: 'quiz', options: { questions: 1 } }] }),
    act('room.nextItem'),
  );
  show.play({ ...act('room.playJoker', { round: show.operator.evening.current }), by: 'Ann' });
  show.play(NEXT, NEXT, says('Ann', 'Mars'), says('Bo', 'Mars'), CLOSE, NEXT, NEXT);
  expect(show.operator.evening.standings.map(({ points }) => points)).toEqual([2, 1]);
});

test('Q8: an answer’s time is counted to the very millisecond that is saved with it', () => {
  const show = lineUp([CHOICE], { speed: true, seconds: 30 }).play(NEXT, 0.3, NEXT);
  const opened = show.now;
  show.play(5000.4, says('Ann', 'Mars'));
  const { sheets, asked } = show.save().state;
  const { at, took } = sheets[0].answers[asked[0].id];
  expect([at, took]).toEqual([Math.round(opened + 5000.4), Math.round(at - opened)]);
});
