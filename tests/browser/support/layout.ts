import type { Page } from 'playwright/test';
import { games } from '../../../lib/games';
import { expect, type Show } from './show';

const SHOTS = process.env.SHOWCALLER_SHOTS;

/** The usual texts are tried on the usual screens, and the longest on the smallest. */
export const SCREENS = {
  usual: { display: { width: 1920, height: 1080 }, phone: { width: 390, height: 700 } },
  longest: { display: { width: 1024, height: 768 }, phone: { width: 320, height: 480 } },
};

/** Runs in the page. Lists text that has outgrown its box or the screen, and a page that scrolls. */
function findSpills() {
  const spills = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    spills.push(`the page is ${scrollWidth} by ${scrollHeight}`);
  for (const box of document.querySelectorAll('[data-fit]')) {
    const text = box.firstElementChild as HTMLElement;
    const { left, top, right, bottom } = text.getBoundingClientRect();
    if (!text.textContent || box.closest('[data-miniature], .opacity-0')) continue;
    if (text.offsetHeight > box.clientHeight + 1 || text.scrollWidth > box.clientWidth + 1)
      spills.push(`outgrows its box: ${text.textContent}`);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      spills.push(`is off the screen: ${text.textContent}`);
  }
  return spills;
}

async function check(scene: string, name: string, page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.all(
      document
        .getAnimations()
        .filter((one) => one instanceof CSSAnimation)
        .map((one) => one.finished.catch(() => {})),
    );
  });
  const screen = `${name}-${page.viewportSize().width}`;
  await expect.soft
    .poll(() => page.evaluate(findSpills), { message: `${scene} on the ${screen}`, timeout: 3000 })
    .toEqual([]);
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/${scene}.${screen}.jpg`, quality: 88 });
}

async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  // The stage is scaled in one frame, and its text is fitted in the next.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/**
 * Checks that each screen fits. With SHOWCALLER_SHOTS set to a folder, it leaves a picture of each there, and a display
 * or phone that has one of the sizes in SCREENS is tried at the other too.
 */
export async function expectToFit(scene: string, screens: Record<string, Page>) {
  for (const [name, page] of Object.entries(screens)) {
    await check(scene, name, page);
    const own = page.viewportSize();
    const sizes = Object.values(SCREENS).map((sizes) => sizes[name]);
    if (!SHOTS || !sizes.some((size) => size?.width === own.width)) continue;
    await resize(
      page,
      sizes.find((size) => size.width !== own.width),
    );
    await check(scene, name, page);
    await resize(page, own);
  }
}

/** Opens a display, and a player's phone, to be taken through the scenes of a game. */
export async function tour(show: Show, game: string, texts: string, player: string) {
  const display = await show.display({ viewport: SCREENS[texts].display });
  await display.keyboard.press('F2');
  const phone = await show.phone(player, { viewport: SCREENS[texts].phone });
  const unseen = new Set(Object.keys(games.find(({ id }) => id === game).scenes).map((scene) => `${game}.${scene}`));
  return {
    display,
    phone,
    /** Waits for the display to show a text, then checks all three screens. */
    async fits(scene: string, shown: string | RegExp) {
      await expect(display.getByText(shown).first()).toBeVisible();
      unseen.delete((await show.view()).scene);
      await expectToFit(`${texts}-${game}-${scene}`, { display, console: show.console, phone });
    },
    expectNoSceneLeftOut: () => expect([...unseen], 'scenes that were never checked').toEqual([]),
  };
}

/** For a page that may scroll down but not across. With SHOWCALLER_SHOTS set to a folder, it leaves a picture there. */
export async function photograph(page: Page, name: string) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}.png` });
}
