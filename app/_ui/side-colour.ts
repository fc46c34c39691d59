import type { CSSProperties } from 'react';

/** Steps of the golden angle keep any few sides far apart in hue. */
const hueOf = (side: number) => Math.round(255 + side * 137.5) % 360;

/** A side's own colour on every screen, as the stage's three tones. White text reads on `--tone` and `--deep`. */
export function colourOf(side: number): CSSProperties {
  const hue = hueOf(side);
  return {
    '--tone': `oklch(0.52 0.17 ${hue})`,
    '--glow': `oklch(0.82 0.14 ${hue})`,
    '--deep': `oklch(0.28 0.1 ${hue})`,
  } as CSSProperties;
}
