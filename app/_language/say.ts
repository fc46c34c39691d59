import { cloneElement, createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { localeOf } from '@/lib/language/languages';
import type { Values, Words } from '@/lib/language/words';
import { speech } from './speech';

// These give text in the page's language as it is now, so call them while drawing, and never as a module loads.

export const say = (words: Words): string => speech.getState().translator.say(words);

/** Short for `say(msg(…))`. */
export const t = (phrase: string, values?: Values): string => say({ phrase, values });

/** For `Intl`. */
export const locale = (): string => localeOf(speech.getState().translator.language);

/** A phrase with tags, each given as an element: `<b>{name}</b>` fills its element, and `<key></key>` leaves it as it is. */
export function rich(phrase: string, given: Record<string, Values[string] | ReactElement>): ReactNode {
  const values: Values = {};
  const tags: Record<string, (inside: ReactNode[]) => ReactNode> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!isValidElement(value)) values[name] = value;
    else tags[name] = (inside) => (inside.some(Boolean) ? cloneElement(value, undefined, ...inside) : value);
  }
  return createElement(Fragment, null, ...speech.getState().translator.sayRich<ReactNode>({ phrase, values }, tags));
}

/** A score, such as 7.5 or 1200. It has no separator for thousands, which a column of them has no room for. */
export const figure = (number: number): string => say({ number, style: { useGrouping: false } });
