import { expect, test } from 'vitest';
import { times } from '../support/show';
import { clockOn, DOWN, gameOn, LEFT, RIGHT, roundOn, runOut, secretsOn, SPACE, start } from './rounds';

test('C11: the console has a quick-fire question with its answer, and the next one', () => {
  const quickFire = { text: expect.stringContaining('quick'), answer: expect.stringContaining('answer') };
  const { questions } = secretsOn(start());
  expect(questions).toEqual({ current: quickFire, next: quickFire });
  expect(questions?.next).not.toEqual(questions?.current);
});

test.each([
  [RIGHT, 500, 'next'],
  [DOWN, 250, 'next'],
  [LEFT, 0, 'current'],
] as const)('C11: %s takes £2.50 to %i and reads the %s question', (key, cash, question) => {
  const show = start().play(SPACE, RIGHT);
  const before = secretsOn(show).questions;
  show.play(key);
  expect([roundOn(show).cash, secretsOn(show).questions?.current]).toEqual([cash, before?.[question]]);
});

test('C11: cash never goes below zero', () => {
  const show = start().play(SPACE, RIGHT, LEFT);
  expect(show.attempt(LEFT)?.message).toBe('There is no cash to remove.');
  expect(roundOn(show.play(RIGHT)).cash).toBe(250);
});

test.each([
  [{}, 41, 100_00],
  [{ preset: 'tv' }, 41, 41_000_00],
])('C11: with %j, %i answers build %i', (options, answers, cash) => {
  expect(roundOn(start(options).play(SPACE, ...times(answers, RIGHT))).cash).toBe(cash);
});

test('C12: the round ends when the clock does', () => {
  const show = start().play(SPACE, 59_999);
  expect([gameOn(show).music, show.attempt('n')?.code]).toEqual(['cashBuilder', 'not-now']);
  show.play(runOut(0) + 1);
  expect([show.cues, clockOn(show), gameOn(show).music]).toEqual([['timeUp'], [0, 'stopped'], null]);
  expect([SPACE, DOWN, 'n'].map((key) => show.attempt(key)?.code)).toEqual(['not-now', 'not-now', undefined]);
});

test.each([
  [[], 500],
  [[RIGHT], 750],
  [[LEFT], 250],
])('C12: %j after the clock carries %i into the Head to Head', (late, cash) => {
  const show = start().play(SPACE, RIGHT, RIGHT, runOut(60), ...late, 'n');
  expect(roundOn(show)).toMatchObject({ phase: 'offers', cash });
  expect(roundOn(show.play('Enter', '2')).amount).toBe(cash);
});

test('C12: a late answer uses up no further question', () => {
  const show = start().play(SPACE, runOut(60));
  const { asked } = show.room;
  expect(show.play(RIGHT).room.asked).toEqual(asked);
});
