import type { Action, ActionSpec } from '../../engine/action';
import type { Cast, GameContext } from '../../engine/game';
import type { Lineup } from '../../room/teams/state';
import type { Settings } from './settings';

/** Null until the host has typed it. */
export type Mark = number | null;

export const PHASES = ['writing', 'marking', 'over'] as const;

export interface Paper extends Lineup {
  phase: (typeof PHASES)[number];
  settings: Settings;
  /** A row for each side: a place in `teams`, or with no teams a place in `players`. */
  marks: Mark[][];
}

export type PaperCue = 'begin' | 'pensDown' | 'result';

export type PaperMusic = 'marking';

interface PaperContext extends Omit<GameContext, 'cue'> {
  cue: (name: PaperCue) => void;
}

export const paperAction = <Params = object>(
  spec: { scenes?: readonly Paper['phase'][] } & ActionSpec<Paper, Params, Cast, PaperContext>,
): Action<Paper, Cast, GameContext> => spec;
