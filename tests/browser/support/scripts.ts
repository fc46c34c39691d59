import type { Page } from 'playwright';

/** The most script that a phone may load before it can play, in bytes as sent. */
export const SCRIPT_BUDGET = 200_000;

/** Waits for a phone that was in the lobby to show the game's own controls. */
export const padShown = (phone: Page, say = (phrase: string) => phrase) =>
  phone.waitForFunction(
    (waits) => !waits.some((text) => document.querySelector('main').textContent.includes(text)),
    [say('You’re in!'), say('One moment…')],
  );

/** Every script that the page has loaded, by the browser's own count. The page is one, since it has some inline, and so are its phrases. */
export async function scriptsOf(page: Page) {
  const files = await page.evaluate(() =>
    (performance.getEntries() as PerformanceResourceTiming[])
      .filter(({ entryType, name }) => entryType === 'navigation' || /\.(m?js|json)(\?|$)/.test(name))
      .map(({ name, encodedBodySize, decodedBodySize }) => ({
        path: new URL(name).pathname,
        sent: encodedBodySize,
        unpacked: decodedBodySize,
      })),
  );
  return { files, sent: files.reduce((total, { sent }) => total + sent, 0) };
}
