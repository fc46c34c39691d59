import { games } from '@/lib/games';
import { subjects } from '../support/subjects';
import { expectNoViolation } from './support/axe';
import { startAt } from './support/chase';
import { expect, test } from './support/show';
import { english } from '../support/language';

/** A saved game for each scene, from the samples of its actions and from where they end. */
function scenesOf(game) {
  const scenes = new Map();
  const note = (show) => scenes.has(show.operator.scene) || scenes.set(show.operator.scene, show.save());
  const samples = subjects.flatMap((subject) => subject.samples).filter(([, move]) => move.action.startsWith(game.id));
  for (const [begin, move] of samples) [begin(), begin().play(move)].forEach(note);
  for (const [begin] of samples)
    if (scenes.size < Object.keys(game.scenes).length) note(begin().followSuggestions(25_000));
  return scenes;
}

for (const game of games) {
  test(`axe finds no violation in any scene of ${english(game.title)}`, async ({ show }) => {
    await show.begin();
    const screens = { console: show.console, display: await show.display(), phone: await show.phone('Ann') };
    const scenes = scenesOf(game);
    expect([...scenes.keys()].sort()).toEqual(
      Object.keys(game.scenes)
        .map((scene) => `${game.id}.${scene}`)
        .sort(),
    );
    for (const [scene, file] of scenes) {
      await show.act('room.loadGame', { file });
      await expect(screens.phone.getByText(/One moment…|You’re in!/)).toHaveCount(0);
      await expect(show.console.locator('main > *').first()).toBeVisible();
      await expectNoViolation(scene, screens);
    }
    await show.act('room.endGame');
    await show.keys('s');
    await expect(show.console.getByRole('dialog')).toBeVisible();
    await expectNoViolation('its settings', { console: show.console });
  });
}

test('axe finds no violation in the lobby, any dialog or any other page', async ({ show }) => {
  await show.begin();
  const screens = { console: show.console, display: await show.display(), phone: await show.phone('Ann') };
  await show.add('Bo');
  await show.act('room.setPoints', { player: 'p1', points: 3 });
  await expectNoViolation('the lobby', screens);
  await show.act('room.checkBuzzers');
  await expect(screens.phone.getByRole('button', { name: 'Buzz' })).toBeVisible();
  await expectNoViolation('the buzzer check', screens);
  await show.act('room.checkBuzzers');

  const dialog = show.console.getByRole('dialog');
  for (const key of ['?', 'Shift+M', 'Control+k', 's']) {
    await show.keys(key);
    await expect(dialog).toBeVisible();
    await expectNoViolation(`the dialog of ${key}`, { console: show.console });
    if (key !== 's') await show.keys('Escape');
  }
  for (const tab of await dialog.locator('header [aria-label=Section] > *').all()) {
    await tab.click();
    await expectNoViolation(await tab.innerText(), { console: show.console });
  }

  await show.keys('Escape');
  await startAt(show, { round: 'cashBuilder' });
  const tablet = await fetch(`${show.server.local}/api/rooms/${show.code}/quizmaster`, {
    headers: { Authorization: `Bearer ${show.key}` },
  }).then((response) => response.json());
  const page = await show.open(show.server.hostLink, 'console');
  for (const [path, landmark] of [
    [null, 'Earlier rooms'],
    ['/packs', 'model-written'],
    ['/shows', 'Start a new show'],
    ['/join', 'Room code'],
    ['/nowhere', 'no such page'],
    [`/overlay/${show.code}`, 'Ann'],
    [`/quizmaster/${show.code}#key=${tablet.key}`, 'Wrong'],
  ]) {
    if (path) await page.goto(show.server.local + path);
    await expect(page.getByText(landmark).first()).toBeVisible();
    await expectNoViolation(path ?? 'the menu', { page });
  }
  await page.goto(show.server.hostLink);
  await page.getByRole('button', { name: /Rehears/ }).click();
  await expect(page.getByText('Console: what you see')).toBeVisible();
  await expectNoViolation('a rehearsal', { page });
});

test('a phone’s turns and results arrive in a live region that was already there', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Ann');
  await show.add('Bo');
  const region = await phone.locator('[aria-live=polite]').elementHandle();
  const heard = (text) =>
    expect.poll(() => region.evaluate((one) => one.isConnected && one.textContent)).toContain(text);
  await show.act('room.startGame', { game: 'pig', options: { goal: 10 } });
  await heard('Your turn');
  for (const face of [6, 6]) await show.act('pig.enterDie', { face });
  await show.act('pig.hold');
  await heard('You win!');
});

test('Tab reaches the console’s buttons, and Enter then presses that button alone', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await startAt(show, { round: 'headToHead' });
  await show.keys('2');
  const step = show.console.getByRole('button', { name: 'Step 4' });
  await expect(step).toBeVisible();
  for (let tabs = 0; tabs < 40 && !(await step.evaluate((one) => one === document.activeElement)); tabs++)
    await show.keys('Tab');
  await show.keys('Enter');
  await expect(step).toHaveAccessibleName('Step 4: Ann');
  await show.keys('Shift+Tab', 'Shift+Tab', 'Shift+Enter');
  await expect(show.console.getByRole('button', { name: 'Step 2: ▼ Bo' })).toBeVisible();
  await expect(show.suggestions).toContainText('Show the question');

  await show.keys('Escape', 'Enter');
  await expect(show.suggestions).toContainText('Show the answers');
});

test('axe finds no violation in the planner, on its page or in the console', async ({ show }) => {
  await show.begin();
  const page = await show.open(show.server.hostLink, 'console');
  await page.getByRole('link', { name: 'Plan an evening' }).click();
  await page.getByRole('button', { name: /^Pub quiz/ }).click();
  await page.getByRole('button', { name: /^History/ }).click();
  await expect(page.getByText('to draw on')).toBeVisible();
  for (const name of ['Questions', 'Game options', 'Players and points', 'Teams and jokers', 'Title, theme and logo']) {
    await page.getByRole('button', { name, exact: true }).click();
    await expectNoViolation(name, { page });
  }
  await page.getByRole('link', { name: 'All shows' }).click();
  await expect(page.getByText('Your shows')).toBeVisible();
  await expectNoViolation('the list of shows', { page });

  await show.act('room.setRunningOrder', { items: [{ kind: 'slide' }, { kind: 'interval', skipped: true }] });
  await show.keys('Shift+O');
  await expect(show.console.getByRole('button', { name: 'Put back Interval' })).toBeVisible();
  await expectNoViolation('the running order', { console: show.console });
});
