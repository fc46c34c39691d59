import type { CSSProperties } from 'react';

/** White reads on each. None is red or green, which mean wrong and right. */
const COLOURS = ['#1c5fe0', '#b8500a', '#7b35d6', '#0a747c', '#b01e74', '#66610a'];

/** An option has one colour on the display and on phones, as `--option`. */
export const optionColour = (place: number) => ({ '--option': COLOURS[place] }) as CSSProperties;
