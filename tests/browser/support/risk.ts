import type { Page } from 'playwright/test';
import { saveOf, type Layout } from '../../risk/table';
import { expect, type Show } from './show';

/** Ann's turn begins, with a set that pictures two of her territories. Forty armies against one do not lose. */
export const TURN: Layout = {
  step: 'place',
  reserve: 5,
  rest: [1, 2],
  land: { alaska: [0, 40], alberta: [0, 1], greenland: [0, 1], kamchatka: [1, 1], yakutsk: [1, 300] },
  hands: [['alaska', 'alberta', 'wild-1'], ['peru'], []],
};

export const load = (show: Show, layout: Layout) => show.act('room.loadGame', { file: saveOf(layout) });
export const gameOf = async (show: Show) => (await show.view()).game;
export const counter = (page: Page, territory: string) =>
  page.locator(`main [data-counter][data-territory=${territory}]`);
export const litOn = (page: Page) =>
  page.locator('main [data-counter][data-lit]').evaluateAll((all) => all.map((one) => one.dataset.territory).sort());

/** Waits for the panel's question, then types an answer to it. */
export async function answer(show: Show, question: string, typed: string) {
  const panel = show.console.getByRole('region', { name: 'The move' });
  await expect(panel.getByRole('heading')).toContainText(question);
  await expect(panel).toHaveAttribute('aria-busy', 'false');
  await show.console.keyboard.type(typed);
  await show.keys('Enter');
}
