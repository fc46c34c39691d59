import type { Page } from 'playwright/test';
import { LANGUAGES, PSEUDO } from '@/lib/language/languages';
import { BUNDLED } from '@/lib/shows/bundled';
import { expect, showOf } from './show';

/** What the layout tests try beside English. `SHOWCALLER_LANGUAGES=de,fr` tries those in its place. */
const TRIED = process.env.SHOWCALLER_LANGUAGES?.split(',').filter(Boolean) ?? [PSEUDO];

const roomOf = (page: Page) => /\/(?:console|display|play|overlay|quizmaster)\/(\w+)/.exec(page.url())?.[1];

/** Sets the language of each page's room, and of its browser. Gives the rooms' views. */
async function speak(language: string, pages: Page[]) {
  const { server } = showOf(pages[0]);
  const headers = { Authorization: `Bearer ${server.hostLink.split('#host=')[1]}` };
  const views = [];
  for (const code of new Set(pages.flatMap((page) => roomOf(page) ?? []))) {
    const room = `${server.local}/api/rooms/${code}`;
    const body = JSON.stringify({ language });
    views.push(await (await fetch(`${room}/actions/room.setLanguage`, { method: 'POST', headers, body })).json());
    views.push(await (await fetch(room)).json());
  }
  for (const page of pages) {
    await page.evaluate((language) => {
      Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
      dispatchEvent(new Event('languagechange'));
    }, language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
  return views;
}

/** Runs in the page. The stretches of text, labels included, that have a vowel with no accent. */
function findPlainWords() {
  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    if (!parentElement.closest('script, style, noscript, code, textarea, math, [translate=no], [data-miniature]'))
      texts.push(textContent);
  }
  for (const name of ['aria-label', 'title', 'placeholder', 'alt'])
    for (const element of document.body.querySelectorAll(`[${name}]:not([data-miniature] *)`))
      texts.push(element.getAttribute(name));
  const words = texts.flatMap((text) => text.match(/[\p{L}\p{N}]+/gu) ?? []);
  return [...new Set(words.filter((word) => /^[A-Za-z]{3,}$/.test(word) && /[aeiou]/i.test(word)))];
}

/** The names of products, and the parts of an address. */
const NEVER_TRANSLATED = 'Showcaller SHOWCALLER http laptop test display console play overlay quizmaster key Alt';

/** What `Intl` says by itself, which for the pseudo-language is English. */
const FROM_INTL =
  'and Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec January February March April June July August September October November December Mon Tue Wed Thu Fri Sat Sun Monday Tuesday Wednesday Thursday Friday Saturday Sunday';

/** Whatever is not in the show's own data, such as names and questions, has to have come through a catalogue. */
export async function expectNoEnglish(page: Page, views: object[], message: string) {
  const values = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(values));
  const data = [
    NEVER_TRANSLATED,
    FROM_INTL,
    ...[...BUNDLED, ...Object.values(LANGUAGES)].map(({ name }) => name),
    ...values(views),
    ...values(showOf(page).data),
  ].join(' ');
  const known = new Set(`${data} ${data.toLowerCase()}`.match(/[\p{L}\p{N}]+/gu));
  const left = async () => (await page.evaluate(findPlainWords)).filter((word) => !known.has(word));
  await expect.soft.poll(left, { message: `English in ${message}`, timeout: 1000 }).toEqual([]);
}

/** Runs a check in each language that is tried, and goes back to English. */
export async function inOtherLanguages(pages: Page[], check: (language: string, views: object[]) => Promise<void>) {
  for (const language of TRIED) await check(language, await speak(language, pages));
  if (TRIED.length > 0) await speak('en', pages);
}
