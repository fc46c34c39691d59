import { photograph } from './support/layout';
import { post } from './support/quiz';
import { expect, test } from './support/show';

test('questions are reordered, inserted, moved and brought back, and Escape loses no typing', async ({ show }) => {
  await show.begin();
  const { id } = await post(show, 'packs', { name: 'Monday' });
  await post(show, 'packs', { name: 'Thursday' });
  for (const text of ['A?', 'B?', 'C?']) await post(show, `packs/${id}/questions`, { text, answer: 'Yes' });
  const page = await show.open(show.server.hostLink, 'console');
  await page.getByRole('link', { name: 'Question packs' }).click();
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const order = (...texts: string[]) => expect(page.getByRole('listitem').locator('p bdi')).toHaveText(texts);
  await button(/^Monday/).click();

  await button('Reorder: A?').focus();
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await order('B?', 'C?', 'A?');
  await button('Reorder: C?').dragTo(page.getByRole('listitem').first(), { targetPosition: { x: 20, y: 4 } });
  await order('C?', 'B?', 'A?');

  await button('Insert above: B?').click();
  const editor = page.getByRole('dialog');
  await editor.getByLabel('Question', { exact: true }).fill('Which are prime?');
  await editor.getByRole('button', { name: 'Several right answers' }).click();
  for (const [at, text] of ['2', '4', '5'].entries())
    await editor.getByRole('textbox', { name: `Answer ${at + 1}` }).fill(text);
  await page.keyboard.press('Escape');
  await button('Carry on').click();
  for (const right of [1, 3]) await editor.getByLabel(`Answer ${right} is right`).check();
  await photograph(page, 'packs-editor-several');
  await editor.getByRole('button', { name: 'Save' }).click();
  await order('C?', 'Which are prime?', 'B?', 'A?');
  await expect(button('Carry on')).toBeHidden();

  await page.getByLabel('Move to another pack: C?').click();
  await photograph(page, 'packs-moving');
  await page.getByRole('listitem').getByRole('button', { name: 'Thursday' }).first().click();
  await order('Which are prime?', 'B?', 'A?');
  await button('Edit: B?').click();
  await editor.getByRole('button', { name: 'Delete' }).click();
  await editor.getByRole('button', { name: 'Yes, delete it' }).click();
  await order('Which are prime?', 'A?');
  await expect(button(/^Thursday/)).toContainText('1 short-answer');
  await photograph(page, 'packs-undo');
  await button('Undo').click();
  await order('Which are prime?', 'B?', 'A?');
  await button('Undo').click();
  await order('C?', 'Which are prime?', 'B?', 'A?');
  await button('Reorder: B?').dragTo(button(/^Thursday/));
  await order('C?', 'Which are prime?', 'A?');
  await page.reload();
  await button(/^Thursday/).click();
  await order('B?');
});
