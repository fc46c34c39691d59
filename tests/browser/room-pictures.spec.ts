// Only `npm run screenshots` runs this. What these screens do is tested in staging, recovery and remote.spec.ts.
import { LONGEST, THEMES } from '../../lib/room/stage/state';
import { startAt } from './support/chase';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

const long = (length: number) => 'Wherewithal '.repeat(length).slice(0, length).trim();

const TEXTS = {
  usual: {
    names: ['Jo', 'Priya', 'Mateo 🎉', '美咲', 'Sam', 'Noor', 'Oluwaseun'],
    title: 'Friday Night Live',
    message: 'The bar is open, and the raffle is by the door.',
    row: ['Which of these rivers flows through Vienna?', 'The Danube', 'The Rhine', 'The Elbe'],
  },
  longest: {
    names: [...'WMЖ美QOGDHNABCEFKPR'].map((letter) => letter.repeat(24)),
    title: long(LONGEST.title),
    message: long(LONGEST.message),
    row: [long(500), ...['A', 'B', 'C'].map((start) => start + long(119))],
  },
};

for (const [texts, { names, title, message, row }] of Object.entries(TEXTS)) {
  test(`every scene of the room fits each screen, with the ${texts} texts`, async ({ show }) => {
    await show.begin({ questions: `question,correct answer,wrong 1,wrong 2\n${row.join()}\n` });
    const display = await show.display({ viewport: SCREENS[texts].display });
    await display.keyboard.press('F2');
    const fits = async (scene: string, shown: string, screens = {}) => {
      await expect(display.getByText(shown).first()).toBeVisible();
      await expectToFit(`${texts}-room-${scene}`, { display, ...screens });
    };
    await fits('01-empty', 'Who will be first?', { console: show.console });

    const phone = await show.phone(names[0], { viewport: SCREENS[texts].phone });
    const others = { console: show.console, phone };
    await show.add(...names.slice(1));
    await show.act('room.setBrand', { title });
    await fits('02-lobby', title, others);
    await show.act('room.checkBuzzers');
    await phone.getByRole('button', { name: 'Buzz' }).tap();
    await expect(phone.getByText('Your buzzer works')).toBeVisible();
    await fits('03-buzzer-check', 'Fingers on buzzers', others);
    await show.act('room.checkBuzzers');

    await show.act('room.setHolding', { soon: message, interval: message });
    await show.act('room.startingSoon');
    await fits('04-starting-soon', 'so far', others);
    await show.act('room.interval');
    await fits('05-interval', 'Interval', others);
    await show.act('room.interval', { on: false });
    for (const place of names.keys())
      await show.act('room.setPoints', { player: `p${place + 1}`, points: (place * 37) % 50 });
    await show.act('room.showScores');
    await fits('06-scores', 'Tonight’s scores', others);
    await show.act('room.showScores');

    await startAt(show, { round: 'headToHead', amount: 5000_00 }, { lockInSeconds: 600 });
    await show.act('chase.takeOffer', { offer: 'middle' });
    await show.act('chase.showNext');
    await show.act('chase.showNext');
    await show.act('chase.lockInFor', { side: 'chaser' });
    for (const theme of Object.keys(THEMES).reverse()) {
      await show.act('room.setBrand', { theme });
      await expect(display.locator('.stage')).toHaveAttribute('data-theme', theme);
      await fits(`07-theme-${theme}`, 'Locked in', { phone });
    }

    const overlay = await show.open(`${show.server.local}/overlay/${show.code}`, 'display');
    await expect(overlay.getByText(row[0])).toBeVisible();
    await expectToFit(`${texts}-room-08-overlay`, { overlay });

    await show.keys('Control+k');
    await show.console.keyboard.type('quizmaster tablet');
    await show.keys('Enter');
    await show.console.getByRole('button', { name: 'Show the QR code' }).click();
    const label = await show.console.getByRole('img', { name: /\/quizmaster\// }).getAttribute('aria-label');
    const { pathname, hash } = new URL(label.replace('QR code for ', ''));
    const tablet = await show.open(show.server.remote + pathname + hash, 'phone', { viewport: SCREENS[texts].phone });
    await expect(tablet.getByText(row[0]).first()).toBeVisible();
    await expectToFit(`${texts}-room-09-quizmaster`, { phone: tablet, console: show.console });
    await tablet.setViewportSize({ width: 1180, height: 820 });
    await expectToFit(`${texts}-room-09-quizmaster`, { tablet });
  });
}
