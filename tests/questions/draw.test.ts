import { expect, test } from 'vitest';
import { drawFrom } from '@/lib/questions/draw';
import { questionKey } from '@/lib/questions/question';
import { seeded } from '../support/seeded';
import { drawQuestion, ownDeck, questionsLeft } from '@/lib/room/rounds/deck';
import { Show } from '../support/show';

const questions = Array.from({ length: 30 }, (_, n) => ({ text: `What is twice ${n}?`, answer: `${2 * n}` }));
const keys = questions.map(questionKey);

test.each([
  ['at different times', (place) => 100 - place, questions.slice(20)],
  ['all at once', () => 100, questions.slice(0, 10)],
])('once all have been heard %s, a draw falls evenly on the oldest third', (_, when, oldest) => {
  const lastAsked = new Map(keys.map((key, place) => [key, when(place)]));
  const random = seeded(1);
  const draws = Array.from({ length: 2000 }, () => drawFrom(questions, lastAsked, random));
  expect(new Set(draws)).toEqual(new Set(oldest));
  for (const question of oldest) {
    const share = draws.filter((drawn) => drawn === question).length / draws.length;
    expect(Math.abs(share - 0.1)).toBeLessThan(0.025);
  }
});

test('a room that has fewer asked than a change that failed to save gets those questions back', () => {
  const [deck, { site }] = [{ ...ownDeck(questions, true), serial: 1 }, new Show([])];
  const next = (asked) => drawQuestion(deck, asked, site, seeded(1));
  expect(next(keys.slice(0, 3))).toBe(questions[3]);
  expect(next(keys.slice(0, 1))).toBe(questions[1]);
  expect(next([keys[0], keys[2]])).toBe(questions[1]);
  expect(questionsLeft(deck, [keys[5]], site)).toHaveLength(29);
});
