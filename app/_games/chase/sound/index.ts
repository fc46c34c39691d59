import type { Score } from '@/app/_client/sound/score';
import type { ChaseCue, ChaseMusic } from '@/lib/games/chase/cues';
import { effects } from './effects';
import { fanfares } from './fanfares';
import { music } from './music';

/** The team's sounds are high, rising and in D major. The Chaser's are low, falling and in D minor, with a tritone. */
export const chaseScore: Score<ChaseCue, ChaseMusic> = { effects: { ...effects, ...fanfares }, music };
