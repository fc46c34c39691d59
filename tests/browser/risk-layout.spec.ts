import { deal, saveOf, type Layout } from '../risk/table';
import { expectToFit, SCREENS, tour } from './support/layout';
import { expect, test } from './support/show';

const NAMES = {
  usual: ['Priya', 'Jo', 'Mateo 🎉', 'محمد'],
  longest: [...'WMЖ美QO'].map((letter) => letter.repeat(24)),
};

for (const [texts, names] of Object.entries(NAMES)) {
  test(`every scene of Risk fits each screen, with the ${texts} texts`, async ({ show }) => {
    await show.begin();
    const { display, phone, fits, expectNoSceneLeftOut } = await tour(show, 'risk', texts, names[0]);
    await show.add(...names.slice(1));
    const tap = (name: string | RegExp) => phone.getByRole('button', { name }).last().tap();
    const many = texts === 'longest' ? 100 : 0;
    const load = (layout: Layout) => {
      const options = { turnSeconds: many ? 3600 : null, ...layout.options };
      return show.act('room.loadGame', { file: saveOf({ names, round: 4, ...layout, options }) });
    };

    await show.act('room.setUpGame', { game: 'risk', options: { territories: 'claimed' } });
    await show.keys('s');
    await fits('01-setup', 'Scan to play');
    await show.keys('Escape');
    await show.act('room.startGame', { game: 'risk' });
    for (let claim = 0; claim < 12; claim++) await show.act('risk.takeAdvice');
    await fits('02-claim', 'claims a territory');
    await show.act('room.endGame');
    await show.act('room.startGame', { game: 'risk', options: { territories: 'dealt' } });
    await fits('02-deploy', /has \d+ to place/);
    await show.act('room.endGame');
    const short = { goal: 'capitals', territories: 'dealt', placing: 'together', finish: { minutes: 1 } };
    await show.act('room.startGame', { game: 'risk', options: short });
    await show.act('risk.takeAdvice');
    await fits('02-together', 'Everyone places');
    await show.act('risk.deployAll');
    await fits('02-capitals', 'Everyone chooses');
    for (let left = names.length; left > 0; left--) await show.act('risk.takeAdvice');
    await expect(display.locator('[data-capital]')).toHaveCount(names.length);
    await fits('02-last-round', 'This is the last round!');

    const land: Layout['land'] = {
      'eastern-united-states': [0, 30 + many],
      'western-united-states': [1, 12 + many],
      'central-america': [2, 1],
      indonesia: [0, 4],
      'new-guinea': [0, 1],
      'western-australia': [0, 1],
      'eastern-australia': [0, 1],
    };
    await load({ land, step: 'cards', reserve: 7, hands: deal(many ? 'iiccaw' : 'iicaa', 'ic') });
    await fits('03-cards', 'looks for a set');
    await tap(/^Turn in for/);
    await phone.locator('[data-counter][data-territory=eastern-united-states]').tap();
    await fits('04-place', 'places 11 armies');
    await tap(/: max/);
    await tap('Place 11 armies');
    await phone.getByRole('group', { name: 'Choices' }).getByRole('button', { name: 'Eastern United States' }).tap();
    await fits('05-source', 'attacks');
    await tap('Western United States');
    await fits('06-aim', 'chance of taking it');
    await phone.setViewportSize({ width: 568, height: 320 });
    await expectToFit(`${texts}-risk-06-sideways`, { phone });
    expect((await phone.getByLabel('The map').boundingBox()).height).toBeGreaterThan(160);
    await phone.setViewportSize(SCREENS[texts].phone);
    await tap('Roll once');
    await fits('07-roll', 'Attack lost');

    const others = names.map((_, place) => place).filter((place) => place !== 2);
    await load({ land, rest: others, hands: deal('ic', 'ic', 'a') });
    await show.act('risk.blitz', { from: 'eastern-united-states', to: 'central-america' });
    await fits('08-capture', 'falls!');
    await show.act('risk.takeAdvice');
    await tap(/^Fortify/);
    await tap('List');
    await fits('09-fortify', 'fortifies');
    await tap('Map');
    await load({ land, current: 1, options: { defence: 'choose' } });
    await show.act('risk.attack', { from: 'western-united-states', to: 'eastern-united-states' });
    await fits('10-defend', 'defends');
    await tap('Roll 2 dice');
    await fits('11-watch', 'Attack lost');

    const rest = others.filter((place) => place !== 3);
    const missions = ['europe-south-america', 'destroy-blue', 'destroy-green', 'hold-18', 'asia-africa', 'hold-24'];
    await load({ missions, land: { ...land, peru: [2, 9], brazil: [3, 1] }, rest, step: 'place' } as Layout);
    await fits('11-mission', 'places 3 armies');
    await load({ missions, land: { ...land, peru: [2, 99], brazil: [3, 1] }, rest, current: 2 } as Layout);
    await show.act('risk.blitz', { from: 'peru', to: 'brazil' });
    await fits('11-missions', 'Complete!');

    await show.act('room.endGame');
    await show.act('room.setPreferences', { botPace: 'instant' });
    const { players } = await show.act('room.startGame', {
      game: 'risk',
      options: { goal: 'rounds', rounds: 6, placing: 'auto', finish: null },
    });
    for (const { id: player } of players) await show.act('room.setBot', { player, bot: 'normal' });
    await expect(display.getByText('turn by turn').first()).toBeVisible({ timeout: 30_000 });
    await show.act('room.setBot', { player: players[0].id, bot: null });
    await fits('12-result', 'turn by turn');
    await show.act('risk.stepReplay', { by: -1 });
    await fits('13-replay', 'Replay: round');
    expectNoSceneLeftOut();
  });
}
