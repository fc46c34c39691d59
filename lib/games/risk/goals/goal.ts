import type { Settings } from '../settings';
import type { Risk } from '../state';
import type { Task } from './task';

/** A way to win. Whatever the goal, being the last on the map wins too. */
export interface Goal {
  /** Among the choices of setup. */
  label: string;
  /** For the room. */
  title(settings: Settings): string;
  /** What a player has to do, to win at once. */
  task?(state: Risk, place: number): Task;
  /** The round after which territories decide. */
  lastRound?(settings: Settings): number;
  /** Why a game cannot turn to it now. The state has the new settings. */
  tooLate?(state: Risk): string | false;
}
