import { createContext, type ReactNode } from 'react';

/** What a game's scenes are staged on. */
export interface SetDesign {
  /** Its style sheet gives plates, panels and entrances their look, by setting the variables that stage.css reads. */
  className: string;
  /** A `Drawing`, and any small parts that move. Themes other than Studio put their own in its place. */
  backdrop: ReactNode;
}

/** Null in the scenes that belong to no game. */
export const GameSet = createContext<SetDesign | null>(null);

/**
 * A still picture, 1920 by 1080, in flat colours: with no graphics card, a gradient or a blur of this size takes several
 * frames to draw. Text goes straight on it, so it is dark inside the 5% margins. On a screen of another shape it is
 * stretched, or with `crop` cut.
 */
export function Drawing({ crop, children }: { crop?: boolean; children: ReactNode }) {
  return (
    <svg viewBox="0 0 1920 1080" preserveAspectRatio={crop ? 'xMidYMax slice' : 'none'} className="absolute size-full">
      {children}
    </svg>
  );
}

/** The set's ground, with so many percent of the scene's light on it. */
export const shade = (percent: number, light = 'var(--tone)') =>
  `color-mix(in srgb, ${light} ${percent}%, var(--ground))`;

export const times = <T,>(length: number, draw: (place: number) => T): T[] =>
  Array.from({ length }, (_, place) => draw(place));

/** One path of many shapes. */
export const pathOf = (length: number, draw: (place: number) => string) => times(length, draw).join('');

export const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** The point so far from another, at so many degrees clockwise from straight up. */
export function polar(x: number, y: number, distance: number, degrees: number): [x: number, y: number] {
  const angle = (degrees * Math.PI) / 180;
  return [Math.round(x + distance * Math.sin(angle)), Math.round(y - distance * Math.cos(angle))];
}
