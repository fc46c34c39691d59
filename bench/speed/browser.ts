// The real pages in Chromium, with their animations on.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from 'playwright';
import { games } from '@/lib/games';
import config from '../../playwright.config.mjs';
import { ensureBrowser } from '../../scripts/browser.mjs';
import { padShown, SCRIPT_BUDGET, scriptsOf } from '../../tests/browser/support/scripts';
import { atLeast, atMost, figure, kb, ms, percent, printTable, type Target } from './report';
import { startShowcaller, type Showcaller } from './servers';
import type { Settings } from './settings';
import { createRoom, openConsole, SETTLING, takeSuggestion, type Screen } from './show';
import { inTurn, median, pause, quantile, sum } from './timing';

const FRAME = 1000 / 60;
/** Longer than any pause within an animation, so that the next change is the key's. */
const REST = 1200;
/** A brisk operator. */
const STEP_EVERY = 700;

/** Each game's commonest keys, which are pressed in turn, and options that bring its scenes round within the run. */
const PLAY: Record<string, { keys: string[]; options?: object }> = {
  chase: { keys: ['ArrowRight'], options: { cashBuilderSeconds: 4, lockInSeconds: 2, finalSeconds: 8 } },
  buzzer: { keys: ['Enter', 'Space', '1', 'ArrowRight'] },
  pig: { keys: ['Space'] },
  risk: { keys: ['Enter'], options: { placing: 'auto' } },
};

async function inBrowser<T>(settings: Settings, name: string, each: (game: string, ...on: [Browser, Showcaller]) => T) {
  const server = await startShowcaller(settings, name);
  const { args } = config.use.launchOptions;
  const browser = await chromium.launch({ executablePath: await ensureBrowser(), args, headless: !settings.headed });
  console.error(`Chromium ${browser.version()}`);
  const results = await inTurn(games.length, async (place) => {
    const { id, title } = games[place]!;
    const result = await each(id, browser, server);
    await Promise.all(browser.contexts().map((context) => context.close()));
    return { title, result };
  });
  await browser.close().then(server.stop);
  return results;
}

async function startGame(desk: Screen, game: string) {
  await inTurn(5, (place) => desk.act('room.addPlayer', { name: `Guest ${place + 1}` }));
  await desk.act('room.startGame', { game, options: PLAY[game]?.options });
}

/** A console and a display side by side, as on a host's laptop, and a script that can drive them. */
async function openPages(game: string, browser: Browser, server: Showcaller) {
  const room = await createRoom(server.site);
  const desk = await openConsole(room);
  await startGame(desk, game);
  async function open(path: string, width: number, height: number) {
    const page = await (await browser.newContext({ viewport: { width, height } })).newPage();
    await page.addInitScript({ path: fileURLToPath(new URL('in-page.mjs', import.meta.url)) });
    await page.addInitScript(`localStorage.setItem('showcaller.operator.${room.code}', '${room.key}')`);
    await page.goto(`${room.origin}/${path}/${room.code}`);
    return page;
  }
  const [display, keys] = [await open('display', 1920, 1080), await open('console', 1366, 768)];
  // This turns the sound on, whose cost belongs in the figures.
  await display.getByRole('button', { name: /^Click for/ }).click();
  await keys.getByRole('status', { name: 'Hint' }).waitFor();
  await sleep(SETTLING);
  return { desk, display, keys };
}

export async function keyToFrame(settings: Settings): Promise<Target[]> {
  const results = await inBrowser(settings, 'keys', async (game, ...on) => {
    const cycle = PLAY[game]?.keys;
    if (!cycle) throw new Error(`Name the keys of ${game} in bench/speed/browser.ts.`);
    const { desk, display, keys } = await openPages(game, ...on);
    desk.close();
    return inTurn(settings.quick ? 5 : 31, async (place) => {
      const key = cycle[place % cycle.length]!;
      await display.evaluate(`bench.rest(${REST})`);
      await pause();
      await keys.keyboard.press(key);
      const change = await display.evaluate<{ changed: number; painted: number } | null>('bench.change');
      const pressed = await keys.evaluate<number>('bench.pressed');
      if (!change) throw new Error(`${key} changed nothing on the display of ${game}.`);
      if (change.changed < pressed) throw new Error(`The display of ${game} changed before ${key} was pressed.`);
      return { changed: change.changed - pressed, painted: change.painted - pressed };
    });
  });
  const painted = (presses: { painted: number }[]) => presses.map((press) => press.painted);
  await printTable(
    'From a key to the projector’s frame',
    results.map(({ title, result }) => ({
      Game: title,
      'Page changed, median': ms(median(result.map(({ changed }) => changed))),
      'Frame painted, median': ms(median(painted(result))),
      '90th percentile': ms(quantile(painted(result), 0.9)),
    })),
  );
  return results.map(({ title, result }) => atMost(`Key to frame, ${title}`, median(painted(result)), 2 * FRAME, ms));
}

export async function frameRate(settings: Settings): Promise<Target[]> {
  const results = await inBrowser(settings, 'frames', async (game, ...on) => {
    const { desk, display } = await openPages(game, ...on);
    let gaps: number[] | undefined;
    void display.evaluate<number[]>(`bench.frames(${settings.quick ? 6000 : 60_000})`).then((all) => (gaps = all));
    // A clock can run out between a suggestion and its sending, and the next one then serves.
    const revision = () => desk.link.mirror.getState().operator!.revision;
    while (!gaps) {
      const seen = revision();
      await takeSuggestion(desk).catch((fault) => revision() > seen || Promise.reject(fault));
      await sleep(STEP_EVERY);
    }
    desk.close();
    return { gaps, rate: (1000 * gaps.length) / sum(gaps) };
  });
  await printTable(
    'The display’s frames',
    results.map(({ title, result: { gaps, rate } }) => ({
      Game: title,
      'Frames a second': figure(rate),
      'Late frames': percent(gaps.filter((gap) => gap > 1.5 * FRAME).length / gaps.length),
      'Longest gap': ms(quantile(gaps, 1)),
    })),
  );
  return results.map(({ title, result }) => atLeast(`Frames a second, ${title}`, result.rate, 57, figure));
}

export async function phoneScript(settings: Settings): Promise<Target[]> {
  const results = await inBrowser(settings, 'script', async (game, browser, server) => {
    const room = await createRoom(server.site);
    const desk = await openConsole(room);
    await desk.act('room.setUpGame', { game });
    const phone = await (await browser.newContext({ viewport: { width: 390, height: 700 } })).newPage();
    await phone.goto(`${room.origin}/play/${room.code}`);
    await phone.getByLabel('Your name').fill('Player 1');
    await phone.getByRole('button', { name: 'Join' }).click();
    await phone.getByText('You’re in!').waitFor();
    await startGame(desk, game);
    await padShown(phone);
    desk.close();
    return scriptsOf(phone);
  });
  await printTable(
    'A phone’s script',
    results.map(({ title, result: { files, sent } }) => ({
      Game: title,
      Files: files.length,
      'As sent': kb(sent),
      Unpacked: kb(sum(files.map(({ unpacked }) => unpacked))),
    })),
  );
  return results.map(({ title, result }) => atMost(`A phone’s script, ${title}`, result.sent, SCRIPT_BUDGET, kb));
}
