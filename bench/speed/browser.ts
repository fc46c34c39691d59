// The real pages in Chromium, with their animations on.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from 'playwright';
import config from '../../playwright.config.mjs';
import { ensureBrowser } from '../../scripts/browser.mjs';
import { padShown, SCRIPT_BUDGET, scriptsOf } from '../../tests/browser/support/scripts';
import { GAMES, GUESTS, SHOWS, type Subject } from './plays';
import { atLeast, atMost, figure, kb, ms, percent, printTable, type Target } from './report';
import { startShowcaller, type Showcaller } from './servers';
import type { Settings } from './settings';
import { createRoom, openConsole, SETTLING, type Screen } from './show';
import { inTurn, median, pause, quantile, sum } from './timing';

const FRAME = 1000 / 60;
/** Longer than any pause within an animation, so that the next change is the key's. */
const REST = 1200;
/** A brisk operator. */
const STEP_EVERY = 700;

type Each<Of, T> = (subject: Of, ...on: [Browser, Showcaller]) => T;

async function inBrowser<Of extends { title: string }, T>(
  settings: Settings,
  name: string,
  of: readonly Of[],
  each: Each<Of, T>,
) {
  const server = await startShowcaller(settings, name);
  const { args } = config.use.launchOptions;
  const browser = await chromium.launch({ executablePath: await ensureBrowser(), args, headless: !settings.headed });
  console.error(`Chromium ${browser.version()}`);
  const results = await inTurn(of.length, async (place) => {
    const result = await each(of[place]!, browser, server);
    await Promise.all(browser.contexts().map((context) => context.close()));
    return { title: of[place]!.title, result };
  });
  await browser.close().then(server.stop);
  return results;
}

async function start(desk: Screen, { begin }: Subject) {
  await inTurn(GUESTS, (place) => desk.act('room.addPlayer', { name: `Guest ${place + 1}` }));
  await begin(desk);
}

const secondsOf = ({ seconds, quick }: Settings) => seconds ?? (quick ? 6 : 60);

/** A console and a display side by side, as on a host's laptop, and a script that can drive them. */
async function openPages(subject: Subject, browser: Browser, server: Showcaller) {
  const room = await createRoom(server.site);
  const desk = await openConsole(room);
  await start(desk, subject);
  async function open(path: string, width: number, height: number) {
    const page = await (await browser.newContext({ viewport: { width, height } })).newPage();
    await page.addInitScript({ path: fileURLToPath(new URL('in-page.mjs', import.meta.url)) });
    await page.addInitScript(`localStorage.setItem('showcaller.operator.${room.code}', '${room.key}')`);
    await page.goto(`${room.origin}/${path}/${room.code}`);
    return page;
  }
  const [display, keys] = [await open('display', 1920, 1080), await open('console', 1366, 768)];
  // This turns the sound on, whose cost belongs in the figures.
  await display.locator('.stage').waitFor();
  await display.keyboard.press('F2');
  await keys.getByRole('status', { name: 'Hint' }).waitFor();
  await sleep(SETTLING);
  return { desk, display, keys };
}

export async function keyToFrame(settings: Settings): Promise<Target[]> {
  const results = await inBrowser(settings, 'keys', GAMES, async (subject, ...on) => {
    const { title, keys: cycle } = subject;
    const { desk, display, keys } = await openPages(subject, ...on);
    desk.close();
    // An odd number, so that the median is one of them.
    return inTurn(Math.floor(secondsOf(settings) / 2) | 1, async (place) => {
      const key = cycle[place % cycle.length]!;
      await display.evaluate(`bench.rest(${REST})`);
      await pause();
      await keys.keyboard.press(key);
      const change = await display.evaluate<{ changed: number; painted: number } | null>('bench.change');
      const pressed = await keys.evaluate<number>('bench.pressed');
      if (!change) throw new Error(`${key} changed nothing on the display of ${title}.`);
      if (change.changed < pressed) throw new Error(`The display of ${title} changed before ${key} was pressed.`);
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
  const results = await inBrowser(settings, 'frames', SHOWS, async (subject, ...on) => {
    const { desk, display } = await openPages(subject, ...on);
    let gaps: number[] | undefined;
    void display.evaluate<number[]>(`bench.frames(${1000 * secondsOf(settings)})`).then((all) => (gaps = all));
    // A clock can run out between a suggestion and its sending, and the next one then serves.
    const revision = () => desk.link.mirror.getState().operator!.revision;
    while (!gaps) {
      const seen = revision();
      await subject.step(desk).catch((fault) => revision() > seen || Promise.reject(fault));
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
  const results = await inBrowser(settings, 'script', GAMES, async (subject, browser, server) => {
    const room = await createRoom(server.site);
    const desk = await openConsole(room);
    await desk.act('room.setUpGame', { game: subject.id });
    const phone = await (await browser.newContext({ viewport: { width: 390, height: 700 } })).newPage();
    await phone.goto(`${room.origin}/play/${room.code}`);
    await phone.getByLabel('Your name').fill('Player 1');
    await phone.getByRole('button', { name: 'Join' }).click();
    await phone.getByText('You’re in!').waitFor();
    await start(desk, subject);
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
