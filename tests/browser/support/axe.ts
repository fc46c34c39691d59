import axe from 'axe-core';
import type { Page } from 'playwright/test';
import { expect } from './show';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectNoViolation(scene: string, screens: Record<string, Page>) {
  for (const [name, page] of Object.entries(screens)) {
    if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
    const violations = () =>
      page.evaluate(async (values) => {
        const found = await window.axe.run({
          runOnly: { type: 'tag', values },
          resultTypes: ['violations'],
          iframes: false,
        });
        return found.violations.flatMap(({ id, nodes }) =>
          nodes.map(
            ({ html, failureSummary }) =>
              `${id}: ${html.replace(/ class="[^"]*"/g, '').slice(0, 200)} ${failureSummary}`,
          ),
        );
      }, WCAG);
    // Text that is still fading in has not reached its contrast.
    const settled = (await violations()).length === 0;
    if (!settled) await expect.soft.poll(violations, { message: `${scene} on the ${name}`, timeout: 4000 }).toEqual([]);
  }
}
