import { expectToFit } from './support/layout';
import { expect, test } from './support/show';

const NOTE = 'Also accept the red planet. '.repeat(8).trim();
const rows = Array.from({ length: 9 }, (_, n) => `What is planet ${n} called?,Venus,Mars,Earth,Saturn,Mars,${NOTE}`);

test('a note is beside the answer on the console alone, and hides with the other secrets', async ({ show }) => {
  await show.begin({ questions: ['Question,A,B,C,D,Answer,Note', ...rows].join('\n') });
  const display = await show.display();
  await show.add('Ann', 'Zed');
  const note = show.console.getByLabel('Note', { exact: true });

  async function expectNote(scene: string) {
    await expect(note).toContainText(NOTE);
    await expectToFit(scene, { console: show.console });
    await expect(display.getByText(NOTE)).toHaveCount(0);
    await show.keys('v');
    await expect(note).toHaveCount(0);
    await show.keys('v');
  }

  await show.act('room.startGame', { game: 'chase' });
  await expectNote('note-quick-fire');
  await show.act('chase.goToRound', { round: 'headToHead', amount: 10_00 });
  for (const action of ['showOffers', 'takeOffer', 'showNext', 'showNext'])
    await show.act(`chase.${action}`, action === 'takeOffer' ? { offer: 'middle' } : {});
  await expect(show.console.locator('[data-correct]')).toContainText('Mars');
  await expectNote('note-head-to-head');
});
