import { expect, test } from 'vitest';
import { IN_FLIGHT } from '../support/links';
import { act, times } from '../support/show';
import {
  CHOICE,
  CLOSE,
  consoleOf,
  lineUp,
  NEXT,
  NUMBER,
  open,
  ORDER,
  POLL,
  quiz,
  runOut,
  says,
  scores,
  seatOf,
  SEVERAL,
  stageOf,
  TYPED,
} from './round';

const sceneOf = (show) => stageOf(show).scene;
const savedBy = (show, name) => Object.values(seatOf(show, name).answers);
const PUB = { pace: 'pub' };

test('Q1: a round can mix the six kinds', () => {
  const show = lineUp([CHOICE, SEVERAL, TYPED, NUMBER, ORDER, POLL]);
  const kinds = ['Mars', ['5', '2'], 'william shakespeare', '990', ORDER.options, 'Tea'].map((answer) => {
    show.play(NEXT, NEXT, says('Ann', answer), NEXT, NEXT);
    return stageOf(show).card.kind;
  });
  expect([kinds, scores(show)]).toEqual([
    ['choice', 'several', 'typed', 'number', 'order', 'poll'],
    [5, 0, 0],
  ]);
});

test('Q1: a true or false statement is a choice, and a long choice keeps its answer among six', () => {
  expect(stageOf(open([{ text: 'Bats are blind.', answer: 'FALSE' }])).card.options).toEqual(['True', 'False']);
  const long = open([{ text: 'Which?', options: [...'12345678'], answer: '8' }]);
  expect(stageOf(long).card.options).toEqual([...'123458']);
});

test('Q2: a question has its own points, time, picture and explanation', () => {
  const media = { kind: 'picture', id: 'red' } as const;
  const show = open([{ ...CHOICE, points: 3, seconds: 8, media, explanation: 'It is rust.' }], { seconds: 30 });
  expect(stageOf(show)).toMatchObject({ media, clock: { length: 8000 }, solution: null });
  show.play(says('Ann', 'Mars'), runOut(8), NEXT);
  expect([scores(show), stageOf(show).solution.explanation]).toEqual([[3, 0, 0], 'It is rust.']);
});

test('Q3: a question is shown, opened, closed and revealed, and by default waits for the host', () => {
  const show = lineUp([CHOICE]).play(NEXT);
  expect(show.attempt(says('Ann', 'Mars'))?.message).toBe('The answers are not open yet.');
  show.play(NEXT, says('Ann', 'Mars'), says('Bo', 'Mars'), says('Cy', 'Mars'), 3_600_000);
  expect([sceneOf(show), show.wakeTime]).toEqual(['open', null]);
  expect(times(3, NEXT).map((step) => sceneOf(show.play(step)))).toEqual(['closed', 'revealed', 'over']);
});

test('Q3: it closes when its clock ends, which the host can hold and lengthen', () => {
  const show = open([CHOICE], { seconds: 10 }).play(4000, ' ', 60_000, quiz('addTime'), ' ', 15_999);
  expect(sceneOf(show)).toBe('open');
  expect([sceneOf(show.play(1 + IN_FLIGHT)), show.cues]).toEqual(['closed', ['timeUp']]);
});

test('Q3: it can close when everyone has answered, and waits for nobody who has left', () => {
  const show = open([CHOICE], { closeEarly: true }).play(
    act('room.removePlayer', { player: 'p3' }),
    says('Ann', 'Mars'),
  );
  expect(sceneOf(show)).toBe('open');
  expect(sceneOf(show.play(says('Bo', 'Venus')))).toBe('closed');
});

test('Q4: a pub asks the whole round, takes changes until it closes, and then reveals in turn', () => {
  const show = open([CHOICE, NUMBER], PUB).play(says('Ann', 'Venus'), NEXT, says('Ann', '900'));
  const [first] = stageOf(show).open;
  const change = { ...quiz('answerTo', { id: first.id, answer: [1] }), by: 'Ann', moment: null };
  show.play(change, 1000, NEXT, 1000);
  expect([sceneOf(show), stageOf(show).card, scores(show)]).toEqual(['marking', null, [0, 0, 0]]);
  expect(show.attempt(change)?.code).toBe('too-late');
  const seen = times(4, NEXT).map((step) => [sceneOf(show.play(step)), stageOf(show).card.number, scores(show)[0]]);
  expect(seen).toEqual([
    ['closed', 1, 0],
    ['revealed', 1, 1],
    ['closed', 2, 1],
    ['revealed', 2, 2],
  ]);
});

test('Q4: a pub’s host can show a question again, and closing early leaves the rest to be asked', () => {
  const show = open([CHOICE, NUMBER, POLL], PUB).play(says('Ann', 'Mars'), NEXT, 'r');
  expect([stageOf(show).card.number, savedBy(show, 'Ann').length]).toEqual([1, 1]);
  show.play(CLOSE, ...times(5, NEXT));
  expect([sceneOf(show), stageOf(show).open.map(({ number }) => number)]).toEqual(['open', [3]]);
});

test('Q4: a pub’s clock paces the questions, and closes nothing', () => {
  const show = open([CHOICE], { ...PUB, seconds: 10 }).play(runOut(10), 5000, says('Ann', 'Mars'));
  expect([sceneOf(show), show.wakeTime]).toEqual(['open', null]);
});

test.each([{}, PUB])('Q4: with %j, a round can run itself, and the host can hold its countdown', (pace) => {
  const show = lineUp([CHOICE, POLL], { ...pace, autoSeconds: 5, standingsEvery: 1 }).play(NEXT);
  const scenes = [sceneOf(show)];
  while (show.wakeTime !== null) {
    expect(sceneOf(show.fork().play(quiz('toggleClock'), 600_000))).toBe(sceneOf(show));
    scenes.push(sceneOf(show.play(show.wakeTime - show.now)));
  }
  expect(scenes.join(' ')).toBe(
    pace === PUB
      ? 'open open marking closed revealed standings closed revealed over'
      : 'reading open closed revealed standings reading open closed revealed over',
  );
});

test('Q4: a round that runs itself waits for a doubtful answer’s mark, and then goes on', () => {
  const show = open([TYPED], { autoSeconds: 5 }).play(says('Ann', 'Shakespeare'), CLOSE, 600_000);
  expect(sceneOf(show)).toBe('closed');
  expect(sceneOf(show.play('ArrowRight', runOut(3)))).toBe('revealed');
});

test('Q5: an entrant has one answer, and can change it until the close', () => {
  const show = open([CHOICE]).play(says('Ann', 'Venus'), says('Ann', 'mars'), says('Bo', 'B'), says('Bo', 'C'), CLOSE);
  expect(show.attempt(says('Bo', 'Mars'))?.code).toBe('too-late');
  expect([stageOf(show).answered, scores(show.play(NEXT))]).toEqual([2, [1, 0, 0]]);
});

test('Q5: teammates see their team’s answer and who gave it, and it stays when they move', () => {
  const show = open([CHOICE], { teams: 2 }).play(says('Ann', 'Venus'), says('Bo', 'Mars'));
  expect(['Ann', 'Bo', 'Cy'].map((name) => savedBy(show, name))).toEqual([
    [{ answer: [1], by: 'Bo' }],
    [{ answer: [1], by: null }],
    [],
  ]);
  show.play(act('room.placePlayer', { player: 'p2', team: 't2' }), CLOSE, NEXT);
  expect(scores(show)).toEqual([1, 0]);
});

test('Q5: the time of the touch decides whether it beat the clock, or the host’s key', () => {
  const show = open([CHOICE], { seconds: 10 }).play(10_100);
  expect(show.fork().attempt(says('Ann', 'Mars', { lag: 99 }))?.code).toBe('too-late');
  expect(show.attempt(says('Ann', 'Mars', { lag: 100 }))).toBeNull();

  const closed = open([CHOICE]).play(5000, CLOSE, 100);
  const late = (lag) => ({ ...quiz('answerTo', { id: stageOf(closed).card.id, answer: [1] }), by: 'Ann', lag });
  expect([closed.attempt(late(100))?.code, closed.attempt(late(101))]).toEqual(['too-late', null]);
});

test('a latecomer plays from the question in hand', () => {
  const show = open([CHOICE]).join('Di').play(says('Di', 'Mars'), CLOSE, NEXT);
  expect(scores(show)).toEqual([0, 0, 0, 1]);
});

test('undo keeps the answers, unless it takes back their question', () => {
  const show = open([CHOICE]).play(says('Ann', 'Mars'), CLOSE, 'Mod+z', 'Mod+z', NEXT);
  expect(stageOf(show).answered).toBe(1);
  show.play('Mod+z', 'Mod+z');
  expect(stageOf(show.fork().play('Mod+Shift+z')).answered).toBe(1);
  expect(stageOf(show.play(NEXT, NEXT)).answered).toBe(0);
});

test('an answer changes one person’s sheet, and nothing else in the room', () => {
  const show = open([CHOICE]).play(says('Ann', 'Mars'), says('Bo', 'Mars'));
  const before = show.room;
  const after = show.play(says('Ann', 'Venus')).room;
  expect(Object.keys(after).filter((field) => after[field] !== before[field])).toEqual(['sheets']);
  expect(after.sheets.map((sheet, at) => sheet === before.sheets[at])).toEqual([false, true]);
});

test('Q6: the host answers for anyone, even after the close, and undo takes that back', () => {
  const show = open([CHOICE], { teams: 3 }).play(quiz('answer', { player: 'p3', answer: 'Mars' }), CLOSE);
  show.play(quiz('answer', { side: 2, answer: 'b' }), quiz('answer', { side: 0, answer: 'Mars' }), 'Mod+z', NEXT);
  expect([scores(show), savedBy(show, 'Cy')]).toEqual([[0, 1, 1], [{ answer: [1], by: 'the host' }]]);
});

test('Q6: a void question earns and costs nothing, and needs no marking', () => {
  const show = open([TYPED], { penalty: 1 }).play(
    says('Ann', TYPED.answer),
    says('Bo', 'Shakespeare'),
    says('Cy', 'Me'),
  );
  expect(scores(show.play(CLOSE, 'Delete', NEXT))).toEqual([0, 0, 0]);
  expect(scores(show.play('Delete'))).toEqual([1, 0, -1]);
});

test('Q6: the console has the whole round to print before it begins, with an order as the room will get it', () => {
  const show = lineUp([CHOICE, ORDER]);
  const { paper } = consoleOf(show);
  expect(paper.map(({ question }) => question)).toEqual([CHOICE, ORDER]);
  expect(stageOf(show.play(...times(5, NEXT))).card.options).toEqual(paper[1].options);
});

test.each([
  [CHOICE, 'Pluto', '"Pluto" is not one of the answers on offer.'],
  [CHOICE, ['Mars', 'Venus'], 'Pick one answer.'],
  [CHOICE, [3], '"3" is not one of the answers on offer.'],
  [SEVERAL, [], 'Pick at least one answer.'],
  [ORDER, ['Ant', 'Ant', 'Cow', 'Whale'], 'Put all 4 items in order, each once.'],
  [NUMBER, 'lots', 'Type one number, such as 1,250 or 3.5.'],
  [TYPED, '  ', 'Type an answer first.'],
  [TYPED, ['One'], 'This question takes a typed answer, not a list.'],
  [TYPED, 'x'.repeat(121), 'An answer can have up to 120 characters.'],
])('an answer that does not fit is refused by cause (%#)', (question, answer, message) => {
  expect(open([question]).attempt(says('Ann', answer))).toEqual({ code: 'bad-params', message, param: 'answer' });
});

test('a phone answers for nobody else', () => {
  const show = open([CHOICE]);
  const sent = [{ player: 'p2' }, { side: 1 }].map((whose) => ({
    ...quiz('answer', { answer: 'Mars', ...whose }),
    by: 'Ann',
  }));
  expect(sent.map((move) => show.attempt(move)?.code)).toEqual(['forbidden', 'forbidden']);
});

test('Q14: the console shows who has yet to answer, and who left the page', () => {
  const show = open([CHOICE, POLL]).play(says('Ann', 'Mars'));
  show.play({ ...quiz('leftPage', { id: stageOf(show).card.id }), by: 'Bo' });
  const listed = () => consoleOf(show).entrants.map(({ answer, away }) => [answer, away]);
  expect(listed()).toEqual([
    ['Mars', false],
    [null, true],
    [null, false],
  ]);
  show.play(NEXT, NEXT, NEXT);
  expect(listed().flat().filter(Boolean)).toEqual([]);
});

test('Q14: the host can keep the question off the phones', () => {
  const question = { ...CHOICE, media: { kind: 'picture', id: 'red' } } as const;
  const cardOn = (onPhones) => open([question], { onPhones }).audience.game.card;
  expect(cardOn(true)).toMatchObject({ text: CHOICE.text, options: CHOICE.options, picture: question.media });
  expect(cardOn(false)).toMatchObject({ text: null, options: ['', '', ''], picture: null });
  expect(stageOf(open([question], { onPhones: false })).card.options).toEqual(CHOICE.options);
});

test('with no question to swap in, the one in hand stays, and the console says why', () => {
  const show = open([CHOICE]).play(says('Ann', 'Mars'), quiz('swap'));
  expect(show.operator.hint).toBe('The packs have no more questions for this round.');
  expect(show.attempt(quiz('swap')).message).toBe(show.operator.hint);
  expect(scores(show.play(CLOSE, NEXT))).toEqual([1, 0, 0]);
});

test('Q14: a pub’s phones can fetch the pictures of its open questions, and of no later one', () => {
  const pictured = ['a', 'b', 'c'].map((id) => ({ ...TYPED, text: id, media: { kind: 'picture', id } }) as const);
  const { media, earlierMedia } = stageOf(open(pictured, { pace: 'pub' }).play(NEXT));
  expect([media.id, earlierMedia.map(({ id }) => id)]).toEqual(['b', ['a', 'b']]);
});
