import { launch } from 'puppeteer-core';
import type { Driver } from './driver';

const remoteHost = 'laptop.test';

export async function firefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.SHOWCALLER_FIREFOX,
    extraPrefsFirefox: { 'network.dns.localDomains': remoteHost, 'ui.prefersReducedMotion': 1 },
  });
  return {
    remoteHost,
    close: () => browser.close(),
    async open(size) {
      const page = await (await browser.createBrowserContext()).newPage({ type: 'window' });
      await page.setViewport(size);
      return {
        go: (url) => page.goto(url),
        evaluate: (script) => page.evaluate(script),
        click: (x, y) => page.mouse.click(x, y),
        press: (key) => page.keyboard.press(key),
        screenshot: () => page.screenshot(),
      };
    },
  };
}
