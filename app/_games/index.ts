import { buzzer } from './buzzer';
import { chase } from './chase';
import { paper } from './paper';
import { pig } from './pig';
import { quiz } from './quiz';
import { risk } from './risk';
import type { GameScreens } from './screens';

export const screens: Record<string, GameScreens> = { chase, quiz, buzzer, paper, pig, risk };
