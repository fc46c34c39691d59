import { fold, placeOfLetter } from './import/rows';

const CATCH_ALL =
  /^(all|none|both|neither|any|either)( (of )?(the )?(above|these|those|them|others|options|answers|choices|two|three|four|five)( \w+)?)?( (is|are) \w+)?[.!]?$/i;
const COUNTED = /\b(three|four|five)\b/i;
const BY_LETTER =
  /^((both|either|neither|only|options|answers) )*[a-h]((,|,? (and|or|nor|&)) [a-h])+( only| are \w+)?\.?$/i;

/** "All of the above" and the like, which speak of the other options together. */
export const isCatchAll = (option: string): boolean => CATCH_ALL.test(option);

/** The places that "Both A and C" names. None where the letters cannot be the other options', as with vitamins. */
export function placesNamed(option: string, options: string[]): number[] {
  if (!BY_LETTER.test(option)) return [];
  const places = (option.match(/\b[a-h]\b/gi) ?? []).map(placeOfLetter);
  return places.every((place) => place < options.length && !BY_LETTER.test(options[place] ?? '')) ? places : [];
}

export const isTrueOrFalse = (text: string): boolean => /^(true|false)$/i.test(text);

/** Whether three of the options can stand for them all. */
export function canCut(answer: string, options: string[]): boolean {
  if (options.length <= 3) return true;
  const named = placesNamed(answer, options);
  if (named.length > 0) return new Set(named).size === 2 && named.length === 2 && named.every((place) => place < 3);
  if (isCatchAll(answer) && COUNTED.test(answer)) return false;
  return options.filter((option) => placesNamed(option, options).length === 0).length >= 3;
}

/** For a file that always lists the right answer first. The order follows from the words, so every reading agrees. */
export function scramble(text: string, options: string[]): string[] {
  if (options.every(isTrueOrFalse)) return sortBy(options, (option) => Number(fold(option) === 'false'));
  const start = hash(fold(text), 0);
  return sortBy(options, (option) => Number(isCatchAll(option)) + hash(fold(option), start) / 2 ** 32);
}

function hash(text: string, start: number): number {
  let value = start;
  for (let at = 0; at < text.length; at++) {
    value = Math.imul(value ^ text.charCodeAt(at), 0x9e3779b1);
    value ^= value >>> 15;
  }
  return Math.imul(value, 0x9e3779b1) >>> 0;
}

export function sortBy(options: string[], rank: (option: string) => number): string[] {
  return options
    .map((option) => ({ option, rank: rank(option) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ option }) => option);
}
