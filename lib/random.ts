/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** With `count`, only the first so many. */
export function shuffled<T>(items: readonly T[], random: Random, count = items.length): T[] {
  const left = [...items];
  return items.slice(0, count).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
