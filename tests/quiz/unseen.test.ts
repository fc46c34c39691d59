import { expect, test } from 'vitest';
import { questionKey } from '@/lib/questions/question';
import { act } from '../support/show';
import { CHOICE, CLOSE, consoleOf, lineUp, NEXT, POLL, quiz, TYPED } from './round';

const ROUND = [CHOICE, TYPED, POLL];
const [END, UNDO, REDO] = ['endGame', 'undo', 'redo'].map((name) => act(`room.${name}`));
const FIRST = [NEXT, NEXT, CLOSE, NEXT];

test.each([
  ['is undone at its line-up', [UNDO], []],
  ['is ended at its line-up', [END], []],
  ['is ended after one question', [NEXT, END], [CHOICE]],
  ['is finished early', [...FIRST, quiz('finish')], [CHOICE]],
  ['is undone after one question', [NEXT, UNDO, UNDO], [CHOICE]],
  ['is undone and redone', [UNDO, REDO], ROUND],
  ['is ended by mistake', [NEXT, END, UNDO], ROUND],
  ['is finished early by mistake', [...FIRST, quiz('finish'), UNDO], ROUND],
])('a quiz that %s uses up only the questions that were seen or that it still holds', (_, moves, used) => {
  expect(lineUp(ROUND).play(...moves).room.asked).toEqual(used.map(questionKey));
});

test('a quiz that was started in the wrong style can be started again with the same questions', () => {
  const again = act('room.startGame', { game: 'quiz', options: { questions: 3, pace: 'pub' } });
  expect(consoleOf(lineUp(ROUND).play(END, again)).paper.map(({ question }) => question)).toEqual(ROUND);
});
