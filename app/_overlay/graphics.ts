import type { ReactNode } from 'react';
import type { Tone } from '../_display/set';

// What a game gives the overlay. It is made from the public view, so it can hold no secret.

export interface ScoreLine {
  id: string;
  name: string;
  value: string;
  /** In the night's standings. */
  place?: number;
  /** Has the move. */
  active?: boolean;
  /** A CSS colour, where the game gives its players one. */
  colour?: string;
}

export interface Third {
  tone: Tone;
  title: string;
  /** A line, or a whole question. */
  detail?: string | null;
  /** `right` only once the room has been told. `note` says who chose it. */
  options?: { letter: string; text: string; right: boolean; note?: string }[];
}

export interface Graphics {
  /** The round, above the scores. */
  heading: string;
  /** In the order that they are shown. The overlay has room for ten. */
  scores: ScoreLine[];
  /** How many have a score, where `scores` holds only the first of them. */
  total?: number;
  third: Third | null;
  /** The game's own board, drawn small, for beside the scores. */
  board?: ReactNode;
}

export interface OverlayUi<View> {
  /** `round` is what the host called it, or null for a game off the cuff. */
  graphics(game: View, round: string | null): Graphics;
  /** For a game with dice: the overlay keeps a throw's result back for as long as the display does. */
  landing?: { threw(before: View, now: View): boolean; seconds: number };
}
