import type { Goal } from './goal';

export const world: Goal = {
  label: 'The world',
  title: () => 'Conquer the world',
};
