import { msg, type Words } from '../../language/words';
import type { Colour } from './sides';

export const COLOUR_NAMES: Record<Colour, Words> = {
  red: msg('colour|red'),
  blue: msg('colour|blue'),
  yellow: msg('colour|yellow'),
  green: msg('colour|green'),
  purple: msg('colour|purple'),
  white: msg('colour|white'),
};
