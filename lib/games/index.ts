import type { Site } from '../room/room';
import { buzzer } from './buzzer';
import { chase } from './chase';
import { pig } from './pig';
import { risk } from './risk';

/** The first is the one that a new room offers. */
export const games: Site['games'] = [chase, buzzer, pig, risk];
