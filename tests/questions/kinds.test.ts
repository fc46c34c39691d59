import { expect, test } from 'vitest';
import { countsOf } from '@/lib/questions/catalogue';
import { parseParams } from '@/lib/params';
import { checkQuestion } from '@/lib/questions/check';
import { kindOf, questionKey } from '@/lib/questions/question';
import { questionSchema } from '@/lib/questions/schema';
import { said, worded } from '../support/language';
import { everyKind, pack } from '../support/pack';
import { act, Show } from '../support/show';

const { choice, several, typed, number, order, poll } = everyKind();

test('Q1: there are six kinds, and a question that names none is a choice or is typed', () => {
  const questions = Object.values(everyKind());
  expect(questions.map(kindOf)).toEqual(Object.keys(everyKind()));
  expect([choice.kind, typed.kind]).toEqual([undefined, undefined]);
  expect(questions.map(checkQuestion)).toEqual(questions);
  expect(questions.map((question) => questionSchema.parse(question))).toEqual(questions);
});

test.each([
  [{ ...several, rightOptions: [] }, 'No option is marked as right'],
  [{ ...several, rightOptions: ['Stray'] }, '"Stray" is not one of the options'],
  [{ ...several, answer: 'One' }, 'has no single answer'],
  [{ ...number, answer: 'Many' }, '"Many" is not one number'],
  [{ ...number, margin: -1 }, 'below 0'],
  [{ ...order, options: ['A', 'B'] }, 'needs 3 to 6'],
  [{ ...poll, options: [...'ABCDEFG'] }, 'needs 2 to 6'],
  [{ ...choice, accepted: ['Other'] }, 'has no other accepted answers'],
  [{ ...typed, answer: '' }, 'The answer is missing'],
  [{ ...typed, points: 0.3 }, 'in halves'],
  [{ ...typed, seconds: 1 }, '3 to 600'],
])('a question that does not fit its kind is refused by cause (%#)', (question, cause) => {
  expect(worded(checkQuestion(question))).toContain(cause);
  expect(said(parseParams(questionSchema, question)).message).toContain(cause);
});

test('two orders under the same words are two questions', () => {
  expect(questionKey({ ...order, options: ['A', 'B', 'C'] })).not.toBe(questionKey(order));
});

test.each(['buzzer', 'chase'])('the %s never draws a kind that it cannot ask', (game) => {
  const others = [several, number, order, poll];
  const show = new Show([...others, ...pack(1, 1)]).join('Ann', 'Bo').play(act('room.startGame', { game }));
  show.followSuggestions(25_000);
  expect(show.room.asked.toSorted()).toEqual(pack(1, 1).map(questionKey).toSorted());
  expect(countsOf([...others, ...pack(1, 1)])).toEqual({ quickFire: 1, threeOption: 1, otherKinds: 4 });
});
