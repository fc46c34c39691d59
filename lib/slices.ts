export const slicesOf = <T extends { length: number; slice(from: number, to: number): T }>(
  whole: T,
  size: number,
): T[] => Array.from({ length: Math.ceil(whole.length / size) }, (_, nth) => whole.slice(nth * size, (nth + 1) * size));
