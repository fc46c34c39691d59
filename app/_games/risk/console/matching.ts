const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/\p{L}+|-?\d+/gu) ?? [];

/** Lower is better, and null is no match. Numbers match whole, so that 1 does not find 12. */
function distance(typed: string[], label: string[]): number | null {
  const begins = (word: string | undefined, start: string) =>
    /^\d/.test(start) ? word === start : word?.startsWith(start);
  if (typed.every((start, place) => begins(label[place], start))) return 0;
  if (typed.every((start) => label.some((word) => begins(word, start)))) return 1;
  const run = typed.join('');
  if (/\d/.test(run)) return null;
  if (
    label
      .map(([initial]) => initial)
      .join('')
      .startsWith(run)
  )
    return 2;
  return label.join('').includes(run) ? 3 : null;
}

/** Finds "Western United States" by "west", "w u", "united" or "wus". Equal matches keep their order. */
export function matching<T extends { label: string }>(items: readonly T[], text: string): T[] {
  const typed = wordsOf(text);
  if (typed.length === 0 && text.trim() !== '') return [];
  return items
    .flatMap((item) => {
      const far = distance(typed, wordsOf(item.label));
      return far === null ? [] : [{ item, far }];
    })
    .sort((a, b) => a.far - b.far)
    .map(({ item }) => item);
}
