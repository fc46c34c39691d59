const lists = new Intl.ListFormat('en-GB');

/** "Ann, Bo and Cy", or if those are only the first of a `total`, "Ann, Bo, Cy and 4 more" */
export const listOf = (items: readonly string[], total = items.length): string =>
  lists.format(total > items.length ? [...items, `${total - items.length} more`] : items);

/** "1 step", "2 steps" */
export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** "1st", "12th", "22nd" */
export const ordinal = (place: number): string => `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;

/** An option's letter, by its place from 0. */
export const letterOf = (place: number): string => String.fromCharCode(65 + place);

/** Cut to so many UTF-16 units, with an ellipsis, and never through the middle of a character. */
export const shortened = (text: string, longest: number): string =>
  text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
