import type { Words } from '../../../language/words';
import type { Random } from '../../../random';
import type { Settings } from '../settings';
import type { Risk, SealedStep } from '../state';
import type { Task } from './task';

/** A way to win. Whatever the goal, being the last on the map wins too. */
export interface Goal {
  /** Among the choices of setup. */
  label: Words;
  /** For the room. */
  title(settings: Settings): Words;
  /** Players. Left out, two will do. */
  fewest?: number;
  /** A setting that no other goal has. */
  option?: keyof Settings;
  /** Settings that it leaves no choice of. */
  imposes?: Partial<Settings>;
  /** A game can neither turn to it nor from it. */
  fixed?: true;
  /** Each task is for its owner's eyes until the end. */
  secret?: true;
  /** Hands out what it needs, as the game is set up. */
  deal?(state: Risk, random: Random): Risk;
  /** A step between the starting armies and the first turn. */
  opening?: SealedStep;
  /** What a player has to do, to win at once. Null until that is known. */
  task?(state: Risk, place: number): Task | null;
  /** The round after which territories decide. */
  lastRound?(settings: Settings): number;
  /** Why a game cannot turn to it now. The state has the new settings. */
  tooLate?(state: Risk): Words | false;
  /** Why play could not have reached this state. */
  fault?(state: Risk): Words | false;
}
