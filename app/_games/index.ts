import { chase } from './chase';
import { pig } from './pig';
import type { GameScreens } from './screens';

export const screens: Record<string, GameScreens> = { chase, pig };
