import { readFileSync } from 'node:fs';
import { expectToFit } from './support/layout';
import { AGE_THE_BROWSER } from './support/old-phone';
import { post, startQuiz, typeAnswer } from './support/quiz';
import { expect, test } from './support/show';

const PICTURE = new URL('../../questions/shows/junior-quiz/media/japan.png', import.meta.url);

const RIVER = 'Which river flows through Vienna, Bratislava, Budapest and Belgrade?';

/** Counts the notes that the page starts. */
const LISTEN = `
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
`;

const stageOn = (page) => page.getByRole('region', { name: 'Stage' });
const notesOn = (page) => page.evaluate('notes');

test('remote guests play a quiz and a buzzer round with no display open', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Ann', { script: LISTEN });
  const laptop = await show.phone('Bo', { script: LISTEN, viewport: { width: 1366, height: 700 }, isMobile: false });
  const onItsSide = await show.phone('Cy', { script: LISTEN, viewport: { width: 740, height: 340 } });
  const guests = [phone, laptop, onItsSide];
  const fits = (scene) => expectToFit(`guests-${scene}`, { phone, laptop, onItsSide });
  await expect(stageOn(phone)).toHaveCount(0);

  await show.keys('s');
  await show.console.getByRole('button', { name: 'Streaming' }).click();
  await show.console.getByLabel('Show the stage on phones').click();
  await expect(show.console.getByText('What the room sees, on phones')).toBeVisible();
  await show.keys('Escape');
  for (const guest of guests) await expect(stageOn(guest).getByText('Cy')).toBeVisible();
  await fits('lobby');
  const old = await show.phone('Di', { script: AGE_THE_BROWSER });
  await expect(old.getByText('too old to show the stage')).toBeVisible();
  await expect(old.getByText('You’re in!')).toBeVisible();
  await old.close();

  for (const guest of [phone, laptop]) await guest.getByRole('button', { name: 'Turn sound on' }).tap();
  for (const guest of [phone, laptop]) await expect.poll(() => notesOn(guest)).toBeGreaterThan(0);

  const { id } = await post(show, 'media?kind=picture', readFileSync(PICTURE));
  await startQuiz(show, [{ text: 'Whose flag is this?', answer: 'Japan', media: { kind: 'picture', id } }]);
  await expect(phone.getByText('Whose flag')).toHaveCount(0);
  await show.keys('Enter');
  for (const guest of guests) {
    await expect(stageOn(guest).getByText('Whose flag is this?')).toBeVisible();
    await expect(stageOn(guest).getByAltText('The question’s picture')).toHaveJSProperty('naturalWidth', 900);
  }
  await show.keys('Enter');
  await typeAnswer(phone, 'Japan');
  await fits('question');
  await expect(stageOn(laptop)).not.toContainText('Japan');
  for (let view = await show.view(); !view.game.finished;)
    view = await show.act(view.actions[0].id, view.actions[0].params);
  for (const guest of guests) await expect(stageOn(guest).getByText('Ann wins!')).toBeVisible();

  await show.act('room.endGame');
  const { id: pack } = await post(show, 'packs', { name: 'Buzzers' });
  await post(show, `packs/${pack}/questions`, { text: RIVER, answer: 'The Danube' });
  await show.act('room.chooseQuestions', { packs: [pack] });
  await show.act('room.startGame', { game: 'buzzer' });
  await show.act('buzzer.next');
  await expect(stageOn(laptop).getByText(RIVER)).toBeVisible();
  await show.keys('Space');
  await expect(laptop.getByText('The buzzers are open!')).toBeVisible();
  await fits('buzzers');
  await laptop.keyboard.press('Space');
  await expect(laptop.getByText('Answer now!')).toBeVisible();
  await show.keys('ArrowRight');
  await expect(phone.getByRole('main')).toContainText('Bo got it');
  await fits('answer');
  expect(await notesOn(onItsSide)).toBe(0);

  // Someone who can see the projector after all.
  await phone.getByRole('button', { name: 'Hide the stage' }).tap();
  await phone.reload();
  await expect(phone.getByRole('main')).toContainText('Bo got it');
  await expect(stageOn(phone)).toHaveCount(0);
  await phone.getByRole('button', { name: 'Show the stage' }).tap();
  await expect(stageOn(phone).getByText(RIVER)).toBeVisible();

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'risk' });
  await expect(stageOn(phone).locator('.risk-world')).toBeVisible();
  await fits('risk');
  await show.act('room.stageOnPhones', { on: false });
  for (const guest of guests) await expect(stageOn(guest)).toHaveCount(0);
});
