const lists = new Intl.ListFormat('en-GB');

/** "Ann, Bo and Cy" */
export const listOf = (items: readonly string[]): string => lists.format(items);

/** "1 step", "2 steps" */
export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
