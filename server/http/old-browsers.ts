import type { IncomingMessage, ServerResponse } from 'node:http';
import { escapeText } from 'entities/escape';
import { msg, type Words } from '@/lib/language/words';
import type { Translator } from '@/lib/language/translator';

/** The oldest that the pages are built for, as in the `browserslist` of package.json. */
export const FLOOR = { ios: '15.4', safari: '15.4', chrome: '99', firefox: '104' };

/** The first to match names the engine. Every browser on an iPhone is the system's Safari, whatever it calls itself. */
const ENGINES: [keyof typeof FLOOR, RegExp][] = [
  ['ios', /\((?:iPhone|iPad|iPod)[^)]{0,40} OS (\d+_\d+)/],
  ['chrome', /Chrome\/(\d+)/],
  ['firefox', /Firefox\/(\d+)/],
  ['safari', /Version\/(\d+\.\d+)\S* (?:Mobile )?Safari/],
];

/** A browser that is not known gets the benefit of the doubt. */
function isTooOld(agent: string): boolean {
  for (const [engine, pattern] of ENGINES) {
    const version = pattern.exec(agent)?.[1]?.replace('_', '.');
    if (version) return version.localeCompare(FLOOR[engine], 'en', { numeric: true }) < 0;
  }
  return false;
}

/** Some browsers give an older name than their own, so there is a way past. A form keeps the key after the address's `#`. */
function pageIn({ language, say }: Translator): string {
  const text = (words: Words) => escapeText(say(words));
  const needs = msg(
    'An iPhone or iPad needs iOS {ios} or later. Anything else needs Chrome {chrome}, Firefox {firefox} or Safari {safari}, or later.',
    FLOOR,
  );
  return `<!doctype html>
<html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(msg('This browser is too old'))} · Showcaller</title>
<body style="font: 20px/1.4 sans-serif; max-width: 28em; margin: 0 auto; padding: 1em">
<h1 style="line-height: 1.1">${text(msg('This browser is too old for the show'))}</h1>
<p>${text(needs)}</p>
<p>${text(msg('Update it, borrow another phone, or ask the host to play for you.'))}</p>
<form><button name="anyway" value="1" style="font: inherit; padding: 0.5em 1em">${text(msg('Try anyway'))}</button></form>
</body>
</html>`;
}

/** Answers for a page that this browser would leave blank. False if it has not. */
export function turnAwayOldBrowser(
  { url = '', headers }: IncomingMessage,
  response: ServerResponse,
  translator: Translator,
): boolean {
  const isPage = headers.accept?.includes('text/html');
  if (!isPage || /[?&]anyway=/.test(url) || !isTooOld(headers['user-agent'] ?? '')) return false;
  response
    .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(pageIn(translator));
  return true;
}
