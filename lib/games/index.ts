import type { Site } from '../room/room';
import { buzzer } from './buzzer';
import { chase } from './chase';
import { paper } from './paper';
import { pig } from './pig';
import { quiz } from './quiz';
import { risk } from './risk';

/** The first is the one that a new room offers. */
export const games: Site['games'] = [chase, quiz, buzzer, paper, pig, risk];
