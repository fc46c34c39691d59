import type { Countdown } from '../../timing/countdown';
import type { Action, ActionSpec, PersonId } from '../../engine/action';
import type { Cast, GameContext } from '../../engine/game';
import type { PigCue } from './cues';
import type { Settings } from './settings';

/** `bust` is a 1, and `wipe` two of them. */
export type Fate = 'safe' | 'bust' | 'wipe';

interface Common {
  settings: Settings;
  /** Everything else names a player by their place in this list. */
  players: PersonId[];
  totals: number[];
  turnScore: number;
  /** The dice as they last fell. */
  dice: number[];
  /** How many throws this game has had. */
  throws: number;
  /** The first of two real dice, until the operator types the second. */
  typed: number | null;
  /** Goes up with each roll, turn or round. */
  serial: number;
}

export interface Turns extends Common {
  phase: 'turn' | 'won';
  starter: number;
  /** Whose turn it is, or who won. */
  current: number;
  /** How the turn before ended, until the next roll. `points` were banked or lost. */
  ended: { by: number; how: 'hold' | 'bust' | 'wipe'; points: number } | null;
}

/** `stood` is a bot that has chosen to face the next roll. A number is what someone sat down with. */
export type Stance = 'standing' | 'stood' | number;

interface Crowd extends Common {
  /** From 1. */
  round: number;
  stances: Stance[];
}

export interface Rolling extends Crowd {
  phase: 'rolling';
  /** The time left to hold. Null before the round's first roll. */
  clock: Countdown | null;
  /** False after a real die, which the operator has to throw again. */
  rollsItself: boolean;
}

export interface Rested extends Crowd {
  phase: 'roundOver' | 'over';
  how: 'bust' | 'wipe' | 'allSat';
}

export type Everyone = Rolling | Rested;

export type Pig = Turns | Everyone;

export type Phase = Pig['phase'];

export const takesTurns = (state: Pig): state is Turns => 'current' in state;

export const isFinished = ({ phase }: Pig): boolean => phase === 'won' || phase === 'over';

/** The one game that is solved exactly. */
export const isDuel = (state: Pig): state is Turns =>
  takesTurns(state) && state.players.length === 2 && state.settings.dice === 1;

export function fateOf(dice: number[]): Fate {
  const ones = dice.filter((face) => face === 1).length;
  return ones === 0 ? 'safe' : ones === 1 ? 'bust' : 'wipe';
}

export const pipsOf = (dice: number[]): number => dice.reduce((sum, face) => sum + face, 0);

export interface PigContext extends Omit<GameContext, 'cue'> {
  cue: (name: PigCue) => void;
}

type PigIn<P extends Phase> = P extends Turns['phase'] ? Turns : P extends 'rolling' ? Rolling : Rested;

/** The room asks an action only in its scenes, so its rule gets the state narrowed to those phases. */
export function pigAction<P extends Phase = Phase, Params = object>(
  spec: { scenes?: readonly P[] } & ActionSpec<PigIn<NoInfer<P>>, Params, Cast, PigContext, Pig>,
): Action<Pig, Cast, GameContext> {
  return spec;
}
