import { startAt } from './support/chase';
import { photograph } from './support/layout';
import { gameOf, load, TURN } from './support/risk';
import { expect, test, type Show } from './support/show';

/** Someone on a laptop, who never touches its pointer. */
async function typist(show: Show, name: string) {
  const page = await show.open(`${show.server.remote}/play/${show.code}`, 'console');
  await page.getByLabel('Your name').pressSequentially(`${name}\n`);
  await expect(page.getByText('Connected')).toBeVisible();
  /** Waits for the page to say something, and then presses a key. */
  async function on(text: string | RegExp, key: string) {
    await expect(page.getByText(text).first()).toBeVisible();
    // A press shows just before it is answered, and until then the phone sends no other.
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await page.keyboard.press(key);
  }
  return { page, on };
}

test('a keyboard alone buzzes, picks a team, takes an offer, locks in, rolls and holds', async ({ show }) => {
  await show.begin();
  const { page, on } = await typist(show, 'Ann');
  await show.add('Bo');
  await show.act('room.startGame', { game: 'buzzer', options: { teams: 2 } });
  await on('Pick your team', '2');
  await expect(page.getByText('You are in')).toBeVisible();
  await show.act('buzzer.next');
  await show.act('buzzer.open');
  await expect(page.getByText('The buzzers are open!')).toBeVisible();
  await photograph(page, 'phone-keys-buzzer');
  // It does not wait for the key to come up.
  await page.keyboard.down('Space');
  await expect(page.getByText('Answer now!')).toBeVisible();
  await page.keyboard.up('Space');

  await show.act('room.endGame');
  await startAt(show, { round: 'headToHead' }, { lockInSeconds: 60 });
  await show.act('chase.showOffers');
  await on('steps from home', '3');
  await expect(show.suggestions).toContainText('Show the question');
  await show.keys('Enter', 'Space');
  await on('Tap to lock in', 'b');
  await expect(page.getByText(/Locked in/i).first()).toBeVisible();

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'pig' });
  await show.act('pig.enterDie', { face: 6 });
  await on('for a total of 6', 'Enter');
  await expect(page.getByText('6 banked')).toBeVisible();
  await show.act('pig.enterDie', { face: 1 });
  await on('Your turn', 'Space');
  await expect(show.console.locator('[data-control="room.undo"]')).toHaveAttribute('title', 'Undo: Roll');
});

test('a keyboard alone plays a whole turn of Risk', async ({ show }) => {
  await show.begin();
  const { page, on } = await typist(show, 'Ann');
  await load(show, TURN);
  async function pick(text: string, letters: string) {
    await expect(page.getByText(text)).toBeVisible();
    // Typing a capital as text would not hold Shift.
    for (const letter of letters) await page.keyboard.press(letter.replace(/[A-Z]/, 'Shift+$&'));
    await on('Enter picks', 'Enter');
  }
  await on('You hold a set', '1');
  await on('Turn in for 4', 'Enter');
  await pick('tap where 9 armies go', 'alas');
  await on('8 to go', 'ArrowUp');
  await on('Place 9 armies', 'Enter');
  await pick('Tap where to attack from', 'alas');
  await pick('From Alaska', 'Kam');
  await photograph(page, 'phone-keys-risk');
  await on('to take it', 'Shift+Enter');
  await on('is yours!', 'ArrowDown');
  await on('Move 3 in', 'ArrowRight');
  await on('Move 4 in', 'Enter');
  await on('From Alaska', 'Escape');
  await on('Go on to fortify', '4');

  const board = page.getByLabel('The map').locator('> g');
  await expect(page.getByText('Tap where to move armies from')).toBeVisible();
  await page.keyboard.press('+');
  const before = await board.getAttribute('style');
  await page.getByLabel('The map').press('ArrowRight');
  await expect(board).not.toHaveAttribute('style', before);
  await page.keyboard.press('0');
  await expect(show.hint).toContainText('Bo has');
  expect((await gameOf(show)).land.kamchatka).toEqual({ owner: 0, armies: 4 });
});
