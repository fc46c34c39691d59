import type { Page } from 'playwright/test';
import { games } from '../../../lib/games';
import { PSEUDO } from '../../../lib/language/languages';
import { expectNoEnglish, inOtherLanguages } from './language';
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

/**
 * Runs in the page. Lists our own words where a box that does not scroll hides some of them, or they stick out of their
 * button. A line that holds a name may end in an ellipsis, since names can be any length, and so may one with a tooltip.
 */
function findCutWords() {
  const cut = [];
  const { lang } = document.documentElement;
  // What reads the same as it did in English is the host's own text.
  const english = (window['english'] ??= new Set());
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode;
    const hidden = parent.closest('[data-miniature], [data-fit], .sr-only, .opacity-0, .ceremony-roll, svg, select');
    if (lang === 'en') english.add(text);
    if (english.has(text) || (lang === 'en-XA' && !/áá|éé|íí|öö|üü/i.test(text)) || hidden || !parent.checkVisibility())
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const own = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY, fontSize, textOverflow, webkitLineClamp } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowX + overflowY)) break;
      if (box === document.body) {
        if (own.left < -2 || own.right > innerWidth + 2) cut.push(`is off the screen: ${text}`);
        break;
      }
      if (overflowX === 'visible' && !box.matches('button')) continue;
      const { left, right, top, bottom, height } = box.getBoundingClientRect();
      // A line's box is taller than its letters.
      const slack = (parseFloat(fontSize) * height) / (box.offsetHeight || 1) / 2;
      if (own.left > left - 2 && own.right < right + 2 && own.top > top - slack && own.bottom < bottom + slack)
        continue;
      // A name is one letter over and over, or among stretched words has plain vowels.
      const named = lang === 'en-XA' ? /\b[A-Za-z]*[aeiou]|(\p{L})\1{9}/u : /(\p{L})\1{9}/u;
      const excused = named.test(box.textContent) || box.closest('[title], bdi');
      if (!excused || (textOverflow !== 'ellipsis' && webkitLineClamp === 'none')) cut.push(`is cut off: ${text}`);
      break;
    }
  }
  return cut;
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
    .poll(async () => [...(await page.evaluate(findSpills)), ...(await page.evaluate(findCutWords))], {
      message: `${scene} on the ${screen}`,
      timeout: 3000,
    })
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
 * Checks that each screen fits, in English and then stretched. With SHOWCALLER_SHOTS set to a folder, it leaves a picture of
 * each there, and a display or phone that has one of the sizes in SCREENS is tried at the other too. `inEnglish` is for a
 * scene that passes by itself, or whose page has no link to hear of a new language.
 */
export async function expectToFit(scene: string, screens: Record<string, Page>, { inEnglish = false } = {}) {
  for (const [name, page] of Object.entries(screens)) {
    await check(scene, name, page);
    const own = page.viewportSize();
    const sizes = Object.values(SCREENS).map((sizes) => sizes[name]);
    if (!SHOTS || process.env.SHOWCALLER_LANGUAGES || !sizes.some((size) => size?.width === own.width)) continue;
    await resize(
      page,
      sizes.find((size) => size.width !== own.width),
    );
    await check(scene, name, page);
    await resize(page, own);
  }
  // The same scene with the longest texts, on the smallest screens, is the harder test.
  if (inEnglish || (scene.startsWith('usual-') && !SHOTS)) return;
  await inOtherLanguages(Object.values(screens), async (language, views) => {
    for (const [name, page] of Object.entries(screens)) {
      await check(`${scene}-${language}`, name, page);
      if (language === PSEUDO) await expectNoEnglish(page, views, `${scene} on the ${name}`);
    }
  });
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
export async function photograph(page: Page, name: string, { inEnglish = false } = {}) {
  async function look(name: string) {
    const across = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(across, name).toBeLessThanOrEqual(0);
    expect.soft(await page.evaluate(findCutWords), name).toEqual([]);
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}.png` });
  }
  await look(name);
  if (inEnglish) return;
  await inOtherLanguages([page], async (language, views) => {
    await look(`${name}-${language}`);
    if (language === PSEUDO) await expectNoEnglish(page, views, name);
  });
}
