import { msg } from '../../../language/words';
import type { Goal } from './goal';

export const world: Goal = {
  label: msg('The world'),
  title: () => msg('Conquer the world'),
};
