import type { Page } from 'playwright/test';
import { expect } from './show';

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

/** Checks that each screen fits. With SHOWCALLER_SHOTS set to a folder, it leaves a picture of each there. */
export async function expectToFit(scene: string, screens: Record<string, Page>) {
  for (const [name, page] of Object.entries(screens)) {
    await page.evaluate(async () => {
      await document.fonts.ready;
      await Promise.all(
        document
          .getAnimations()
          .filter((one) => one instanceof CSSAnimation)
          .map((one) => one.finished.catch(() => {})),
      );
    });
    const folder = process.env.SHOWCALLER_SHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${scene}-${name}.png` });
    await expect.soft
      .poll(() => page.evaluate(findSpills), { message: `${scene} on the ${name}`, timeout: 3000 })
      .toEqual([]);
  }
}
