import { expect, test } from 'playwright/test';
import { TURN } from '../browser/support/risk';
import { Server } from '../browser/support/server';
import { saveOf } from '../risk/table';
import type { Driver } from './driver';
import { firefox } from './firefox';
import { Screen } from './screen';
import { webkit } from './webkit';

const PHONE = { width: 450, height: 760 };

/** Creates a room from the host's menu, with a display and two phones. */
async function begin(browser: string, driver: Driver, server: Server) {
  const screens: Screen[] = [];
  async function open(name, size, url) {
    const screen = new Screen(await driver.open(size), name);
    screens.push(screen);
    await screen.go(url);
    return screen;
  }

  const host = await open('console', { width: 1366, height: 768 }, server.hostLink);
  await host.click('Create a room');
  await host.sees('0 in the room');
  await host.watch();
  const code = await host.run(() => location.pathname.split('/')[2]);
  const key = await host.run((code) => localStorage.getItem(`showcaller.operator.${code}`), code);
  async function call(path, init = {}) {
    const headers = { Authorization: `Bearer ${key}` };
    const view = await (await fetch(`${server.local}/api/rooms/${code}${path}`, { headers, ...init })).json();
    expect(view.error).toBeUndefined();
    return view;
  }

  await call('/actions/room.setPreferences', { method: 'POST', body: JSON.stringify({ ceremony: false }) });

  async function join(name) {
    const phone = await open(name, PHONE, `http://${driver.remoteHost}:${server.port}/play/${code}`);
    expect(await phone.run(() => isSecureContext)).toBe(false);
    await phone.click('', 'input');
    await phone.keys(...name, 'Enter');
    await phone.sees('You’re in!');
    return phone;
  }

  return {
    host,
    display: await open('display', { width: 1280, height: 720 }, `${server.local}/display/${code}`),
    ann: await join('Ann'),
    bo: await join('Bo'),
    view: () => call(''),
    /** Sets a scene up through the HTTP API. */
    act: (action, params = {}) => call(`/actions/${action}`, { method: 'POST', body: JSON.stringify(params) }),
    /** Presses keys on the console, once it shows what has happened so far. */
    async keys(...keys) {
      const { revision } = await call('');
      const shown = () => host.run(() => Number(document.querySelector('[data-revision]')?.dataset.revision));
      await expect.poll(shown).toBeGreaterThanOrEqual(revision);
      await host.keys(...keys);
    },
    /** Takes a picture of each screen but the second phone, and checks that nothing has gone wrong on any. */
    async look(scene) {
      for (const screen of screens.slice(0, 3)) await screen.save(`${browser}-${scene}`);
      for (const screen of screens) await screen.hasNoFaults();
    },
  };
}

async function lobby({ display, view, look }, browser: string) {
  await display.sees(/Ann.*Bo/);
  // In Firefox, the driver's own scripts count as a click.
  if (browser === 'webkit') await display.sees('Click for sound');
  await look('lobby');
  await display.click('', 'main .stage');
  await expect
    .poll(async () => (await view()).speakers)
    .toContainEqual(expect.objectContaining({ kind: 'display', unlocked: true }));
}

async function buzzer({ keys, display, ann, bo, act, look }) {
  await act('room.setUpGame', { game: 'buzzer' });
  await keys('n', 'Enter');
  await ann.sees('Press when the lights turn green.');
  await keys(' ');
  await ann.click('Buzzer: Buzz');
  await ann.sees('Answer now!');
  await keys('2');
  await display.sees(/AnnFirst.*Bo2nd/);
  await look('buzzer');
  await keys('ArrowLeft', 'ArrowRight');
  await bo.sees('Right! +10');
}

async function chase({ host, keys, display, ann, bo, act, look }) {
  await act('room.setUpGame', { game: 'chase', options: { lockInSeconds: 60 } });
  await keys('n', ' ', 'ArrowRight', 'ArrowRight');
  await ann.sees('£5');
  await look('cash-builder');
  await keys(...'------');
  await host.sees('Time’s up');
  await keys('n', 'Enter');
  await ann.click('£5');
  await host.sees('Show the question');
  await keys('Enter', ' ');
  await bo.click('B:');
  await display.sees('Locked in');
  await look('head-to-head');
  await ann.click('A:');
  await host.sees('Reveal Ann’s answer');
}

async function pig({ keys, display, ann, bo, act, look }) {
  await act('room.setUpGame', { game: 'pig' });
  await keys('n', '5', '6');
  await ann.sees('11 at stake');
  await look('pig');
  await ann.click('Hold');
  await bo.sees('Your turn');
  await display.sees('Bo’s turn');
}

async function paper({ host, keys, display, act, look }) {
  await act('room.setUpGame', { game: 'paper' });
  await keys('n');
  // The panel is fetched as its game starts.
  await host.sees('Marks in');
  await keys('/', '7', 'Enter', '9', 'Enter');
  await display.sees('2 of 2 marked');
  await keys('Enter');
  await display.sees('Bo wins');
  await look('paper');
}

async function quiz({ host, keys, display, ann, act, look }) {
  await act('room.setUpGame', { game: 'quiz', options: { questions: 1 } });
  await act('room.chooseQuestions', { game: 'quiz', packs: ['file:model-written-quick-fire.csv'], order: 'file' });
  await keys('n');
  await host.sees('The line-up');
  await keys('Enter', 'n');
  await ann.click('Type your answer', 'input');
  await ann.keys(...'Armstrong', 'Enter');
  await host.sees('right is proposed');
  await look('quiz-marking');
  await keys('ArrowRight', 'Enter', 'n');
  await ann.sees('Right!');
  await display.sees('1 of 2 got it');
  await look('quiz');
}

const counter = (territory: string) => `[data-counter][data-territory=${territory}]`;

async function risk({ display, ann, act, look }) {
  await act('room.loadGame', { file: saveOf(TURN) });
  await ann.sees('tap where 5 armies go');
  await display.sees('No moves yet');
  await look('risk');
  const [map, foot] = await display.run(() =>
    ['The map', 'Latest moves'].map((label) =>
      document.querySelector(`[aria-label="${label}"]`).getBoundingClientRect().toJSON(),
    ),
  );
  expect(map.bottom).toBeLessThanOrEqual(foot.top);
  await ann.click('', counter('alaska'));
  await ann.click('Alaska: max');
  await ann.click('Place 5 armies');
  await ann.sees(/attack from/i);
  await ann.click('', counter('alaska'));
  await ann.click('', counter('northwest-territory'));
  await ann.click('Blitz');
  await display.sees('Northwest Territory falls!');
  await look('risk-battle');
}

for (const [browser, start] of Object.entries({ firefox, webkit }))
  test(`a little of each game in ${browser}`, async () => {
    const server = new Server();
    const driver = await start();
    try {
      await server.start();
      const show = await begin(browser, driver, server);
      await lobby(show, browser);
      for (const game of [quiz, buzzer, chase, pig, paper, risk]) {
        await test.step(game.name, () => game(show));
        await show.act('room.endGame');
      }
      await show.act('room.showScores');
      await show.display.sees('Total');
      await show.look('standings');
      expect(server.errors).toBe('');
    } finally {
      await driver.close();
      await server.remove();
    }
  });
