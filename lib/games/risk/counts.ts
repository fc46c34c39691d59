// Apart from describe.ts, which a phone would otherwise load whole.

export const armiesOf = (count: number): string => `${count} ${count === 1 ? 'army' : 'armies'}`;

export const diceOf = (count: number): string => `${count} ${count === 1 ? 'die' : 'dice'}`;

export const territoriesOf = (count: number): string => `${count} ${count === 1 ? 'territory' : 'territories'}`;
