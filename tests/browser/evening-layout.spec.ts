import { THEMES } from '../../lib/room/stage/state';
import { expectToFit, SCREENS, tour } from './support/layout';
import { expect, test, type Show } from './support/show';

const long = (word: string, length: number) => `${word} `.repeat(length).slice(0, length).trim();

const PUB = ['Quiz Team Aguilera', 'Les Quizerables', 'The Owls', 'Agatha Quiztie', '美咲 & Co', 'Tequila Mockingbird'];

const TEXTS = {
  usual: {
    names: PUB,
    teams: 12,
    titles: ['Picture round', 'Music of the eighties', 'Science'],
    slide: { title: 'House rules', text: 'No phones during paper rounds\nSix to a team\nThe host is always right' },
    message: 'The bar is open, and so is the raffle.',
    brand: 'Quiz night at the Crown',
    grid: { most: 10 },
    multiplier: 2,
  },
  longest: {
    names: [...'WMЖ美QO'].map((letter) => letter.repeat(24)),
    teams: 40,
    titles: Array.from({ length: 12 }, (_, round) => long(`Wherewithal${round}`, 60)),
    slide: { title: long('Mammoth', 60), text: long('Wombat meadow', 400) },
    message: long('Wombat', 140),
    brand: long('Meadow', 60),
    grid: { columns: 30, most: 1000 },
    multiplier: 99.5,
  },
};

async function markSome(show: Show, count: number, round: number) {
  for (let side = 0; side < count; side++)
    await show.act('paper.mark', { side, mark: ((side * 7 + round * 3 + 19) % 20) / 2 });
}

for (const [texts, { names, teams, titles, slide, message, brand, grid, multiplier }] of Object.entries(TEXTS)) {
  test(`every scene of an evening and its paper round fits each screen, with the ${texts} texts`, async ({ show }) => {
    await show.begin();
    await show.act('room.setBrand', { title: brand });
    await show.act('room.setTeams', { count: teams });
    for (const [place, name] of names.entries()) await show.act('room.renameTeam', { team: `t${place + 2}`, name });
    await show.act('room.allowJokers', { on: true });
    const rounds = titles.map((title, round) => ({
      id: `r${round}`,
      title,
      game: 'paper',
      options: round === 0 ? grid : {},
    }));
    const final = { id: 'final', title: titles[1], game: 'paper', multiplier, entrants: { who: 'top', count: 2 } };
    const between = [
      { kind: 'interval', message },
      { kind: 'standings', reveal: true },
    ];
    await show.act('room.setRunningOrder', { items: [{ kind: 'slide', ...slide }, ...rounds, ...between, final] });
    const { display, phone, fits, expectNoSceneLeftOut } = await tour(show, 'paper', texts, names[0]);
    const overlay = await show.open(`${show.server.local}/overlay/${show.code}`, 'display', {
      viewport: SCREENS[texts].display,
    });
    const streams = async (scene: string, shown: string) => {
      await expect(overlay.getByText(shown).first()).toBeVisible();
      await expectToFit(`${texts}-paper-${scene}`, { overlay });
    };
    const tap = (name: string) => phone.getByRole('button', { name, exact: true }).tap();

    await fits('01-teams', 'Scan to play');
    await tap('Team 12');
    await expect(phone.getByLabel('Your team’s name')).toBeVisible();
    await show.act('room.nextItem');
    await fits('02-slide', slide.text.slice(0, 9));
    await streams('02-slide', slide.title);
    await show.act('room.nextItem');
    await tap('Play your joker');
    await phone.getByRole('radio').first().tap();
    await expectToFit(`${texts}-paper-03-joker`, { phone });
    await tap('Play the joker');
    await expect(display.getByRole('region', { name: 'Title card' })).toHaveCount(0);
    await fits('04-writing', 'Answers on paper');
    await markSome(show, 12, 0);
    await show.act('paper.mark', { side: 11, mark: null });
    await fits('05-marking', 'Pens down');
    await show.act('paper.showAnyway');
    await fits('06-result', /win!/);
    await streams('06-result', 'win!');

    for (let round = 1; round < rounds.length; round++) {
      await show.act('room.endGame');
      await show.act('room.nextItem');
      await markSome(show, texts === 'usual' ? 11 : 3, round);
      await show.act('paper.showAnyway');
    }
    await show.act('room.endGame');
    await show.act('room.nextItem');
    await fits('07-interval', message);
    await show.act('room.nextItem');
    await fits('08-last-page', /^Page/);
    const { standings } = (await show.view()).evening;
    for (let step = 0; step < Math.ceil(teams / 10) + 2; step++) await show.act('room.revealPlace');
    await fits('09-revealing', standings[9].name);
    await streams('09-revealing', standings[9].name);
    for (const page of [display, overlay]) await expect(page.locator('body')).not.toContainText(standings[0].name);
    while ((await show.view()).actions[0].id === 'room.revealPlace') await show.act('room.revealPlace');
    await fits('10-standings', standings[0].name);
    await expect(display.getByRole('rowheader')).toHaveText(standings.slice(0, 10).map(({ name }) => name));

    await show.act('room.showScores', { on: false });
    for (let team = 1; team <= (texts === 'usual' ? 2 : 7); team++)
      await show.act('room.playJoker', { round: 'final', entrant: `t${team}` });
    await fits('11-title-card', 'Top 2');
    await streams('11-title-card', 'Up next');
    for (const theme of Object.keys(THEMES).slice(1)) {
      await show.act('room.setBrand', { theme });
      await expect(display.locator('.stage')).toHaveAttribute('data-theme', theme);
      await expectToFit(`${texts}-paper-12-title-card-${theme}`, { display });
      await show.act('room.showScores', { on: true });
      await expect(display.getByRole('table')).toBeVisible();
      await expectToFit(`${texts}-paper-12-standings-${theme}`, { display });
      await show.act('room.showScores', { on: false });
    }
    await show.act('room.setBrand', { theme: 'studio' });
    await show.act('room.hideCode');
    await expect(display.getByRole('img', { name: 'QR code' })).toHaveCount(0);

    await show.act('room.nextItem');
    await expect(phone.getByText('This round is for the top 2.')).toBeVisible();
    await show.act('paper.collect');
    await show.act('paper.showAnyway');
    await fits('13-nobody', 'Nobody scored');
    await show.act('room.endGame');
    await fits('14-end', 'Thanks for playing');
    expectNoSceneLeftOut();
  });
}
