import { expectToFit, SCREENS, tour } from './support/layout';
import { expect, test, type Show } from './support/show';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const CITIES =
  'Lima,Oslo,Buenos Aires,Cairo,Kuala Lumpur,Rome,Accra,Bern,Quito,Hanoi,Ottawa,Sofia,Tunis,Wellington,Dakar,Riga,Seoul,Vienna,Kyiv,Lisbon,Nairobi,Paris,Doha,Madrid,Suva,Baku';

const OPTIONS = {
  usual: CITIES.split(','),
  longest: LETTERS.map((letter) => `${letter} ${'Wombat meadow '.repeat(9)}`.slice(0, 120).trim()),
};

const COUNTS = [2, 4, 9, 26];

async function tabletLink(show: Show) {
  await show.keys('Control+k');
  await show.console.getByRole('combobox', { name: 'Action' }).fill('quizmaster tablet');
  await show.keys('Enter');
  await show.console.getByRole('button', { name: 'Show the QR code' }).click();
  const label = await show.console.getByRole('img', { name: /\/quizmaster\// }).getAttribute('aria-label');
  await show.keys('Escape');
  const { pathname, hash } = new URL(label.replace('QR code for ', ''));
  return show.server.remote + pathname + hash;
}

for (const [texts, all] of Object.entries(OPTIONS)) {
  test(`E5: two to 26 options show under their own letters on every screen, with the ${texts} texts`, async ({
    show,
  }) => {
    await show.begin();
    const headers = { Authorization: `Bearer ${show.server.hostLink.split('#host=')[1]}` };
    const post = async (path: string, body: object) =>
      (await fetch(`${show.server.local}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
    const { id } = await post('packs', { name: 'Options' });
    for (const count of COUNTS) {
      const text = `Which of these ${count} cities lies furthest from the sea?`;
      await post(`packs/${id}/questions`, { text, options: all.slice(0, count), answer: all[count - 1] });
    }
    const { display, phone, fits } = await tour(show, 'buzzer', texts, 'Ann');
    const viewport = SCREENS[texts].display;
    const overlay = await show.open(`${show.server.local}/overlay/${show.code}`, 'display', { viewport });
    const tablet = await show.open(await tabletLink(show), 'display', { viewport: { width: 1024, height: 768 } });
    const title = texts === 'usual' ? 'Capital cities' : 'Wherewithal '.repeat(5).trim();
    const round = {
      title,
      game: 'buzzer',
      options: { questions: 4, teams: 2 },
      questions: { packs: [id], order: 'file' },
    };
    await show.act('room.setRunningOrder', { items: [round] });
    await show.act('room.nextItem');
    await phone.getByRole('button', { name: 'Team 1' }).tap();
    await expect(display.getByRole('region', { name: 'Title card' })).toHaveCount(0);
    await fits('13-named', title);

    for (const count of COUNTS) {
      await show.act('buzzer.next');
      await show.act('buzzer.buzzFor', { side: 1 });
      const lettered = all.slice(0, count).map((option, place) => RegExp(`^${LETTERS[place]}${option}`));
      for (const page of [display, show.console, tablet, overlay])
        await expect(
          page
            .locator(':not([data-miniature] *)')
            .and(page.getByRole('list', { name: 'Options' }))
            .getByRole('listitem'),
        ).toHaveText(lettered);
      await fits(`14-options-${count}`, 'First');
      await expectToFit(`${texts}-buzzer-14-options-${count}`, { overlay, tablet });
      await show.act('buzzer.reveal');
      await expect(display.getByText(`${LETTERS[count - 1]}: ${all[count - 1]}`)).toBeVisible();
    }

    await show.act('buzzer.next');
    await fits('15-no-winner', 'Nobody scored');
    for (const page of [display, phone, overlay]) {
      await expect(page.getByText('Nobody scored')).toBeVisible();
      await expect(page.getByText(/\bwins?\b|First place/)).toHaveCount(0);
    }
  });
}

test('E9: everyone-Pig names no winner when nobody scored', async ({ show }) => {
  await show.begin();
  const [display, ann] = [await show.display(), await show.phone('Ann')];
  const overlay = await show.open(`${show.server.local}/overlay/${show.code}`, 'display');
  await show.add('Bo');
  await show.act('room.startGame', { game: 'pig', options: { mode: 'everyone', rounds: 1 } });
  await show.act('pig.enterDie', { face: 1 });
  for (const page of [display, ann, overlay]) {
    await expect(page.getByText('Nobody scored')).toBeVisible();
    await expect(page.getByText(/\bwins?\b/)).toHaveCount(0);
  }
});
