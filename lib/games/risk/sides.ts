export const PLAYERS = { min: 2, max: 6 };

export const COLOURS = ['red', 'blue', 'yellow', 'green', 'purple', 'white'] as const;

export type Colour = (typeof COLOURS)[number];

/** Every colour, in the order that the seats take them. */
export const coloursFrom = (chosen: readonly Colour[] = []): Colour[] => [...new Set([...chosen, ...COLOURS])];

/** With two players, the neutral side gets as many too. */
export const startingArmies = (players: number): number => 50 - 5 * players;
