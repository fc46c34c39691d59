/** An option's letter, by its place from 0. */
export const letterOf = (place: number): string => String.fromCharCode(65 + place);

/** Cut to so many UTF-16 units, with an ellipsis, and never through the middle of a character. */
export const shortened = (text: string, longest: number): string =>
  text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
