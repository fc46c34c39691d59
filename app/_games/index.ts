import { chase } from './chase';
import type { GameScreens } from './screens';

export const screens: Record<string, GameScreens> = { chase };
