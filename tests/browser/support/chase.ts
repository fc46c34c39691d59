import type { Page } from 'playwright/test';
import { expect, type Show } from './show';

/** Ends a quick-fire round from the keyboard, without waiting for its clock. */
export const runOutClock = (show: Show, seconds: number) => show.keys(...Array(seconds / 10).fill('-'));

/** Shows a question and its answers, and reads the right letter off the console as the operator would. */
export async function ask(show: Show) {
  await expect(show.suggestions).toContainText('Show the question');
  await show.keys('Enter', 'Space');
  await expect(show.hint).toContainText('to lock in');
  const right = await show.console.locator('[data-correct]').getAttribute('data-correct');
  return { right, wrong: right === 'A' ? 'B' : 'A' };
}

export const lockIn = (phone: Page, letter: string) =>
  phone.getByRole('button', { name: new RegExp(`^${letter}:`) }).tap();

/** One question with nobody on a phone: the operator buzzes both in and types what they say. */
export async function askAloud(show: Show, rightOnes: { contestant: boolean; chaser: boolean }) {
  const { right, wrong } = await ask(show);
  const key = (keys: string, isRight: boolean) => keys['ABC'.indexOf(isRight ? right : wrong)];
  await show.keys('4', '6', key('123', rightOnes.contestant), '5', key('789', rightOnes.chaser));
  await expect(show.hint).toContainText(/Clear the question|Go on when/);
  if ((await show.hint.textContent()).includes('Clear')) await show.keys('Enter');
}

export async function startAt(show: Show, startAt: object, options = {}) {
  await show.act('room.startGame', { game: 'chase', options: { startAt, ...options } });
  await expect(show.console.locator('main h2').first()).toBeVisible();
}
