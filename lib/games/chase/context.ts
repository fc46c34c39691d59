import type { Action, ActionSpec } from '../../engine/action';
import type { Cast, GameContext, REPLAY_CLIP } from '../../engine/game';
import type { ChaseCue } from './cues';
import type { Chase, ChaseIn, Phase } from './state';

export interface ChaseContext extends Omit<GameContext, 'cue'> {
  cue: (name: ChaseCue | typeof REPLAY_CLIP) => void;
}

export type ChaseAction = Action<Chase, Cast, GameContext>;

/** The room asks an action only in its scenes, so its rule gets the state narrowed to those phases. */
export function chaseAction<P extends Phase = Phase, Params = object>(
  spec: { scenes?: readonly P[] } & ActionSpec<ChaseIn<NoInfer<P>>, Params, Cast, ChaseContext, Chase>,
): ChaseAction {
  return spec;
}
