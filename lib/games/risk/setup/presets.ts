import { msg, type Words } from '../../../language/words';
import type { Settings } from '../settings';

export interface Preset {
  name: Words;
  about: Words;
  options: Pick<Settings, 'goal' | 'placing'> & Partial<Settings>;
  /** The median of all players' turns in games of normal bots, by how many play. `bench/risk-lengths.ts` measures it. */
  turns: Record<number, number>;
}

export const PRESETS: Preset[] = [
  {
    name: msg('Quick game'),
    about: msg('Most territories after four rounds. Everyone places at once.'),
    options: { goal: 'rounds', rounds: 4, placing: 'together' },
    turns: { 2: 8, 3: 12, 4: 16, 5: 19, 6: 23 },
  },
  {
    name: msg('Missions'),
    about: msg('A secret mission each. Everyone places at once.'),
    options: { goal: 'missions', placing: 'together' },
    turns: { 3: 9, 4: 16, 5: 22, 6: 28 },
  },
  {
    name: msg('kind of game|Classic'),
    about: msg('Conquer the world. Armies are placed in turn.'),
    options: { goal: 'world', placing: 'turns' },
    turns: { 2: 15, 3: 17, 4: 27, 5: 31, 6: 39 },
  },
];
