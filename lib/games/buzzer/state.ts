import type { Instant } from '../../timing/time';
import type { Side } from '../../engine/sides';
import type { Question } from '../../questions/question';
import type { Action, ActionSpec } from '../../engine/action';
import type { Cast, GameContext, REPLAY_CLIP } from '../../engine/game';
import type { BuzzerCue } from './cues';
import type { Settings } from './settings';
import type { Lineup } from '../../room/teams/state';

export interface Finger {
  side: Side;
  /** A place in `players`. Null is a team's key on the laptop. */
  by: number | null;
}

export interface Press extends Finger {
  at: Instant;
}

export interface Race {
  /** Null while the buzzers are closed. */
  openedAt: Instant | null;
  /** Presses that a slower link could still beat, earliest touch first. One for each side. */
  pending: Press[];
  /** What the room has been shown. It only ever grows. */
  order: Press[];
  /** The sides that made a false start. */
  early: Side[];
  /** The latest press that each finger made during its lockout, which starts that again. */
  hammered: Press[];
}

export interface Match extends Lineup {
  settings: Settings;
  scores: number[];
  /** Of the question, from 1. */
  number: number;
  /** How many questions the host set, once a tie-break or an early finish has changed `settings` for this game. */
  planned: number | null;
  /** Goes up whenever presses made so far must not count any more. */
  serial: number;
}

interface Asked extends Match {
  /** Null when the host reads their own. */
  question: Question | null;
  race: Race;
  /** The sides that answered it wrongly. */
  out: Side[];
}

export interface Asking extends Asked {
  phase: 'asking';
}

export interface Revealed extends Asked {
  phase: 'revealed';
  won: { side: Side; points: number } | null;
}

interface Resting extends Match {
  phase: 'lineUp' | 'over';
}

export type Buzzer = Resting | Asking | Revealed;

export type Scene = Exclude<Buzzer['phase'], 'asking'> | 'reading' | 'open' | 'answering';

export const ASKING = ['reading', 'open', 'answering'] as const;

export function matchIn({ settings, players, teams, teamOf, scores, number, planned, serial }: Match): Match {
  return { settings, players, teams, teamOf, scores, number, planned, serial };
}

export interface BuzzerContext extends Omit<GameContext, 'cue'> {
  cue: (name: BuzzerCue | typeof REPLAY_CLIP) => void;
}

type BuzzerIn<S extends Scene> = S extends Resting['phase'] ? Resting : S extends 'revealed' ? Revealed : Asking;

/** The room asks an action only in its scenes, so its rule gets the state narrowed to those. */
export function buzzerAction<S extends Scene = Scene, Params = object>(
  spec: { scenes?: readonly S[] } & ActionSpec<BuzzerIn<NoInfer<S>>, Params, Cast, BuzzerContext, Buzzer>,
): Action<Buzzer, Cast, GameContext> {
  return spec;
}
