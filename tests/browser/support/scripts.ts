import type { Page } from 'playwright';

/** The most script that a phone may load before it can play, in bytes as sent. */
export const SCRIPT_BUDGET = 200_000;

/** Waits for a phone that was in the lobby to show the game's own controls. */
export const padShown = (phone: Page) =>
  phone.waitForFunction(`!/You’re in!|One moment…/.test(document.querySelector('main').textContent)`);

/** Every script that the page has loaded, by the browser's own count. The page is one, since it has some inline. */
export async function scriptsOf(page: Page) {
  const files = await page.evaluate(() =>
    (performance.getEntries() as PerformanceResourceTiming[])
      .filter(({ entryType, name }) => entryType === 'navigation' || /\.m?js(\?|$)/.test(name))
      .map(({ name, encodedBodySize, decodedBodySize }) => ({
        path: new URL(name).pathname,
        sent: encodedBodySize,
        unpacked: decodedBodySize,
      })),
  );
  return { files, sent: files.reduce((total, { sent }) => total + sent, 0) };
}
