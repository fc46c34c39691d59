/** Best first. Those who tie share the higher place, and the next is skipped: 1, 1, 3. */
export function ranked<T>(entrants: readonly T[], merit: (entrant: T) => number): (T & { place: number })[] {
  const sorted = entrants.map((entrant) => ({ entrant, merit: merit(entrant) })).sort((a, b) => b.merit - a.merit);
  let place = 0;
  return sorted.map(({ entrant, merit }, at) => {
    if (merit !== sorted[at - 1]?.merit) place = at + 1;
    return { ...entrant, place };
  });
}

/** Halves and pennies add up without a tail of digits. */
export const tidyPoints = (points: number): number => Math.round(points * 1000) / 1000 || 0;
