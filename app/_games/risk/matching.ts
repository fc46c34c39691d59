import { folded } from '@/lib/games/risk/folded';

const wordsOf = (text: string): string[] => folded(text).match(/\p{L}+|-?\d+/gu) ?? [];

interface Named {
  label: string;
  alias?: string;
  /** These find it too, after whatever matches as well in the room's language. */
  english?: string[];
  /** Set for a territory. */
  at?: string;
}

/** Lower is better, and Infinity is no match. Numbers match whole, so that 1 does not find 12. */
function distance(typed: string[], label: string[], inside: boolean): number {
  const begins = (word: string | undefined, start: string) =>
    /^\d/.test(start) ? word === start : word?.startsWith(start);
  if (typed.every((start, place) => begins(label[place], start))) return 0;
  if (typed.every((start) => label.some((word) => begins(word, start)))) return 1;
  const run = typed.join('');
  if (/\d/.test(run)) return Infinity;
  if (
    label
      .map(([initial]) => initial)
      .join('')
      .startsWith(run)
  )
    return 2;
  return inside && label.join('').includes(run) ? 3 : Infinity;
}

/** Finds "Western United States" by "west", "w u", "united" or "wus". Equal matches keep their order. */
export function matching<T extends Named>(items: readonly T[], text: string): T[] {
  const typed = wordsOf(text);
  if (typed.length === 0 && text.trim() !== '') return [];
  return items
    .flatMap((item) => {
      // An order is never found by the middle of a word: "ur" must not end the turn.
      const nearest = (names: string[]) =>
        Math.min(...names.map((name) => distance(typed, wordsOf(name), item.at !== undefined)));
      const far = Math.min(nearest([item.label, item.alias ?? item.label]), nearest(item.english ?? []) + 0.5);
      return far === Infinity ? [] : [{ item, far }];
    })
    .sort((a, b) => a.far - b.far)
    .map(({ item }) => item);
}
