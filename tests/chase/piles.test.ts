import { expect, test } from 'vitest';
import type { Question } from '@/lib/questions/question';
import { pack } from '../support/pack';
import { drawing } from './drawing';

/** The numbers of the questions, in the order that they are drawn until none is left. */
function drawAll(questions: Question[], kind: string, set?: string, seed = 1) {
  const round = drawing(questions, seed);
  const drawn: Question[] = [];
  for (let next; (next = round[kind](set));) drawn.push(next);
  return drawn.map(({ text }) => Number(text.match(/\d+/)));
}

test.each([
  ['quickFire', [0, 1, 2, 3, 4]],
  ['threeOption', [0, 1, 2]],
] as const)('C10: every %s question is drawn once', (kind, all) =>
  expect(drawAll(pack(5, 3), kind).sort()).toEqual(all),
);

test('C10: a question in the pack twice, in any case, is drawn once', () => {
  const questions = [...pack(2, 0), { text: '«QUICK 1»', answer: '«Answer 1»' }];
  expect(drawAll(questions, 'quickFire').sort()).toEqual([0, 1]);
});

test.each([
  ['A', [0, 0, 0, 1, 1, 1]],
  ['B', [1, 1, 1, 0, 0, 0]],
] as const)('C23: set %s borrows from the other only once it is dry', (set, rows) => {
  expect(drawAll(pack(6, 3), 'quickFire', set).map((number) => number % 2)).toEqual(rows);
});

test('the order comes from the random source alone', () => {
  const order = (seed: number) => drawAll(pack(20, 0), 'quickFire', undefined, seed);
  expect(order(1)).toEqual(order(1));
  expect(order(1)).not.toEqual(order(2));
});
