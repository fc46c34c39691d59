import { buzzer } from './buzzer';
import { chase } from './chase';
import { pig } from './pig';
import { risk } from './risk';
import type { GameScreens } from './screens';

export const screens: Record<string, GameScreens> = { chase, buzzer, pig, risk };
