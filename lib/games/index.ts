import type { Site } from '../room/room';
import { chase } from './chase';

/** The first is the one that a new room offers. */
export const games: Site['games'] = [chase];
