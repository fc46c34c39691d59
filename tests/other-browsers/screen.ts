import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'playwright/test';
import { DOUBLE_PRESS } from '@/lib/timing/time';
import type { Tab } from './driver';

const SHOTS = process.env.SHOWCALLER_SHOTS ?? 'screenshots/other-browsers';

const OFTEN = { intervals: [50, 100, 200] };

function watchForFaults() {
  const faults = (window['faults'] = []);
  // That one only says that the browser has left a resize for the next frame.
  addEventListener('error', ({ message }) => message.startsWith('ResizeObserver loop') || faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(`The policy blocked ${blockedURI}`));
}

/** Errors since the page was opened, and whether it has outgrown its window. One that has reloaded has lost its list. */
function faults() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...(window['faults'] ?? ['It has reloaded']), ...(scrolls ? ['It scrolls'] : [])];
}

function finishEntrances() {
  for (const one of document.getAnimations())
    if (one instanceof CSSAnimation && one.effect.getComputedTiming().endTime < 5000) one.finish();
}

function textShown() {
  const parts = [...document.querySelectorAll('body > :not(script, noscript)')];
  return parts.map((part) => part.textContent.replace(/[\u2066-\u2069]/g, '')).join('');
}

/** The middle of the first match whose label starts with `name`, once a click there would reach it. */
function middleOf(selector: string, name: string) {
  const labelOf = (node) =>
    node.getAttribute?.('aria-label') ?? node.data ?? [...node.childNodes].map(labelOf).join('');
  const bare = (text) => text.replace(/\s/g, '');
  const found = [...document.querySelectorAll(selector)].find((one) => bare(labelOf(one)).startsWith(bare(name)));
  if (!found || found.matches(':disabled')) return null;
  const { x, y, width, height } = found.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return found.contains(document.elementFromPoint(...middle)) ? middle : null;
}

/** What a person does with a page, in any browser. */
export class Screen {
  private last = { kind: '', at: 0 };

  constructor(
    private readonly tab: Tab,
    readonly name: string,
  ) {}

  async go(url: string) {
    await this.tab.go(url);
    await this.watch();
  }

  /** Notes errors from now on. */
  watch() {
    return this.run(watchForFaults);
  }

  run(script: (...args) => unknown, ...args) {
    return this.tab.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  sees(text: string | RegExp) {
    // Asking fails while one page gives way to the next.
    return expect.poll(() => this.run(textShown).catch(String), { ...OFTEN, message: this.name }).toMatch(text);
  }

  /** Waits until it has stopped moving. */
  async click(name: string, selector = 'button') {
    let middle;
    const isStill = async () => {
      const before = middle;
      middle = await this.run(middleOf, selector, name);
      return middle !== null && String(middle) === String(before);
    };
    await this.singly('click', async () => {
      await expect.poll(isStill, { intervals: [100], message: `${this.name}: ${selector} ${name}` }).toBe(true);
      await this.tab.click(...middle);
    });
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.singly(key, () => this.tab.press(key));
  }

  /** Never so fast that two clicks, or the same key twice, are taken for a double press. */
  private async singly(kind: string, press: () => Promise<unknown>) {
    if (kind === this.last.kind) await setTimeout(Math.max(0, this.last.at + DOUBLE_PRESS - Date.now()));
    await press();
    this.last = { kind, at: Date.now() };
  }

  async save(scene: string) {
    await this.run(finishEntrances);
    mkdirSync(SHOTS, { recursive: true });
    writeFileSync(join(SHOTS, `${scene}-${this.name.toLowerCase()}.png`), await this.tab.screenshot());
  }

  hasNoFaults() {
    return expect.poll(() => this.run(faults), { ...OFTEN, message: this.name }).toEqual([]);
  }
}
