import { expect, test } from 'vitest';
import Papa from 'papaparse';
import { quizmasterView } from '@/lib/room/remote/quizmaster';
import { reportCsv, reportOf } from '@/lib/room/scores/review';
import { said } from '../support/language';
import { act, times } from '../support/show';
import { CHOICE, CLOSE, consoleOf, marks, NEXT, open, POLL, quiz, says, scores, TYPED } from './round';

const doubtful = () =>
  open([TYPED]).play(says('Ann', 'Dickens'), 1, says('Bo', 'Shakespeare'), 1, says('Cy', 'William'));
const totals = (show) => show.operator.players.map(({ points }) => points);

test('Q10: answers that are the same are one group', () => {
  const show = open([TYPED]).play(says('Ann', 'The Bard'), says('Bo', 'WILLIAM  shakespeare!'), says('Cy', 'bárd'));
  expect(consoleOf(show).marking).toMatchObject([
    { answer: 'The Bard', players: ['p1', 'p3'], mark: 'wrong' },
    { answer: 'WILLIAM shakespeare!', players: ['p2'], mark: 'right' },
  ]);
});

test('Q12: one key marks a group, the doubtful first, while answers are still coming', () => {
  const show = doubtful();
  expect(marks(show)).toEqual(['Shakespeare: check', 'William: check', 'Dickens: wrong']);
  show.play('ArrowRight', 'h').join('Di').play(says('Di', 'shakespeare'));
  expect(marks(show)).toEqual(['Shakespeare: right', 'William: half', 'Dickens: wrong']);
  expect(scores(show.play(CLOSE, NEXT))).toEqual([0, 1, 0.5, 1]);
});

test('Q12: the reveal waits for every check, or for the key that takes the proposals', () => {
  const show = doubtful().play(CLOSE);
  expect(show.attempt(NEXT)?.message).toBe('Mark the 2 doubtful answers first, or take the proposals.');
  expect(show.attempt(act('room.next'))?.message).toContain('never judges');
  expect(scores(show.play('a', NEXT))).toEqual([0, 1, 0]);
});

test('Q12: a verdict does not fall on an answer that has changed since the host saw it', () => {
  const show = doubtful();
  const { id, params } = show.operator.actions.find((action) => action.id === 'quiz.right');
  show.play(says('Bo', 'Bob Shakespeare'));
  expect(show.attempt(act(id, params))?.message).toBe('That answer has just been changed.');
});

test('Q12: a pub’s questions are marked together, and a later one’s checks do not hold up an earlier reveal', () => {
  const show = open([CHOICE, TYPED], { pace: 'pub' }).play(NEXT, says('Ann', 'Shakespeare'), CLOSE);
  expect(consoleOf(show).current.map(({ marking }) => marking?.length)).toEqual([undefined, 1]);
  show.play(...times(3, NEXT));
  expect(show.attempt(NEXT)?.message).toContain('1 doubtful answer');
});

test('Q12: the quizmaster marks too, and sees what there is to mark', () => {
  const show = doubtful();
  const prompt = () => quizmasterView(show.room, show.site).prompt;
  const judge = (verdict, turn = prompt().turn) => ({
    ...act('room.judge', { verdict, turn }),
    by: { role: 'quizmaster' } as const,
  });
  expect(prompt().marking).toMatchObject({ answer: 'Shakespeare', expected: TYPED.answer, proposal: 'right' });
  const first = judge('half');
  show.play(first, 1000);
  expect(show.attempt(first)?.code).toBe('too-late');
  expect(marks(show.play(judge('wrong')))).toEqual(['Shakespeare: half', 'William: wrong', 'Dickens: wrong']);
  expect([prompt().marking, prompt().right.blocked]).toEqual([null, 'No answer is waiting for a mark.']);
});

test('Q12: a mark can be changed after the round, and after later games, and the night’s totals follow', () => {
  const show = doubtful().play(CLOSE, 'a', NEXT, NEXT);
  expect(totals(show)).toEqual([1, 5, 1]);
  expect(totals(show.play(quiz('mark', { question: 1, answer: 'william', mark: 'half' })))).toEqual([1, 5, 3]);

  show.play(act('room.endGame'), act('room.startGame', { game: 'pig' }));
  const { play, moment } = show.room;
  const amend = (action, params) => act('room.reviewRound', { round: 'i1', action, params });
  show.play(amend('quiz.mark', { question: 1, answer: 'Dickens', mark: 'right' }));
  expect([totals(show), show.room.play, show.room.moment]).toEqual([[5, 5, 1], play, moment]);
  expect(totals(show.play(amend('quiz.void', { question: 1, on: true })))).toEqual([1, 1, 1]);
  expect(show.attempt(amend('quiz.oneMore', {}))?.code).toBe('unknown-action');
});

function played() {
  const show = open([CHOICE, TYPED, POLL]).play(
    says('Ann', 'Mars'),
    says('Bo', 'Mars'),
    says('Cy', 'Venus'),
    ...times(4, NEXT),
  );
  show.play(says('Ann', '=1+1'), says('Bo', 'Shakespeare'), CLOSE, 'h');
  return show.followSuggestions(1000).play(act('room.endGame'));
}

test('Q16: the report is a grid with each answer, its mark and the share that got each question right', () => {
  const show = played();
  const { questions, entrants } = reportOf(show.room, show.site, 'i1');
  expect(questions.map(({ share }) => share)).toEqual([2 / 3, 0, null]);
  expect(
    entrants.map(({ name, score, cells }) => [
      name,
      score,
      ...cells.map((cell) => cell && `${cell.answer} ${cell.mark}`),
    ]),
  ).toEqual([
    ['Bo', 1.5, 'Mars right', 'Shakespeare half', null],
    ['Ann', 1, 'Mars right', '=1+1 wrong', null],
    ['Cy', 0, 'Venus wrong', null, null],
  ]);
});

test('Q16: as a spreadsheet, typed answers stay text', () => {
  const show = played();
  const rows = Papa.parse<string[]>(reportCsv(show.room, show.site, 'i1'), { skipEmptyLines: true }).data;
  expect(rows.map((row) => row.slice(0, 8).join('|'))).toEqual([
    'Place|Name|Total|1. Which is red?|1. Mark|1. Points|2. Who wrote Hamlet?|2. Mark',
    '1|Bo|1.5|Mars|right|1|Shakespeare|half',
    "2|Ann|1|Mars|right|1|'=1+1|wrong",
    '3|Cy|0|Venus|wrong|0||',
    '|Right answer||Mars|||William Shakespeare|',
    '|Per cent right||67|||0|',
  ]);
});

test('Q16: the report outlasts the undo history and a crash, and a forgotten person’s row loses only its name', () => {
  const show = played();
  const before = reportOf(show.room, show.site, 'i1');
  show.play(
    ...times(101, act('room.startGame', { game: 'pig' }), act('room.endGame')),
    act('room.forgetPlayer', { player: 'p2' }),
  );
  show.crash(1000);
  expect(reportOf(show.room, show.site, 'i1')).toEqual({
    ...before,
    entrants: before.entrants.with(0, { ...before.entrants[0], name: 'Former player 2' }),
  });
});

test('the sheets of a round that was abandoned go once no undo can reach it', () => {
  const show = open([CHOICE]).play(says('Ann', 'Mars'), act('room.endGame'));
  expect(said(reportOf(show.room, show.site, 'i1')).message).toContain('not finished');
  show.play(...times(102, act('room.startGame', { game: 'pig' }), act('room.endGame')));
  expect(show.room.sheets).toEqual([]);
});

test('Q12: a doubtful answer to an earlier question waits behind the one that the host is looking at', () => {
  const show = open([TYPED, { text: 'Capital Tehran?', answer: 'Iran' }], { pace: 'pub' }).play(
    NEXT,
    says('Ann', 'Iraq'),
    10,
  );
  show.play({ ...quiz('answer', { answer: 'Shakespeare', question: 1 }), by: 'Bo' });
  expect(consoleOf(show)).toMatchObject({ checks: 2, check: { number: 2 } });
});

const twoInDoubt = () =>
  open([TYPED, { text: 'Capital Tehran?', answer: 'Iran' }], { pace: 'pub' })
    .play(says('Ann', 'Shakespeare'), 1, says('Bo', 'William'), 1, says('Cy', 'Bill Shakespeare'), NEXT)
    .play(says('Ann', 'Iraq'), CLOSE);

test('Q12: one key takes the proposals of one question, and leaves the host’s marks and the other questions', () => {
  const show = twoInDoubt().play('h', 'q');
  expect(marks(show)).toEqual(['Shakespeare: half', 'William: wrong', 'Bill Shakespeare: wrong']);
  expect(consoleOf(show)).toMatchObject({ checks: 1, check: { number: 2 } });
  expect(show.attempt(quiz('takeQuestion', { question: 1 }))?.message).toContain('No answer to that question');
});

test('Q12: while a pub is marked, the quizmaster has only the answer to mark, under its own question’s number', () => {
  const show = twoInDoubt().play('q');
  const { prompt } = quizmasterView(show.room, show.site);
  expect(prompt).toMatchObject({ question: null, standing: 'Question 2 of 2', marking: { answer: 'Iraq' } });
});

test('Q6: while a pub is marked, a question is voided only by its number', () => {
  const show = twoInDoubt();
  expect(show.attempt(quiz('void'))?.message).toContain('click it in the report');
  expect(consoleOf(show.play(quiz('void', { question: 2 }))).paper.map(({ voided }) => voided)).toEqual([false, true]);
});
