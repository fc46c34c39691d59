// What the screens need of the rules. It imports nothing, so it adds nothing else to a phone's download.

export const OFF_BOARD = -1;
export const HOME = 7;

export const LETTERS = ['A', 'B', 'C'] as const;
export type Letter = (typeof LETTERS)[number];

export const OFFERS = ['high', 'middle', 'low'] as const;
export type Offer = (typeof OFFERS)[number];

export const STARTING_STEP: Record<Offer, number> = { high: 1, middle: 2, low: 3 };

export const SIDES = ['contestant', 'chaser'] as const;
export type Side = (typeof SIDES)[number];
