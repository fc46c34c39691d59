import { Refusal } from '../../refusal';
import type { BotLevel } from '../../engine/bot-levels';
import type { Cast, GameContext } from '../../engine/game';
import { armyActions } from './actions/armies';
import { battleActions } from './actions/battle';
import { advise } from './bots';
import { HAND_LIMIT } from './cards';
import type { RiskCue } from './cues';
import type { Advice, Move } from './move';
import { announce, moverOf, playerAt, type Risk, type RiskContext, type StepName } from './state';
import { publicView } from './views';

// Moves that the game makes for a person: the console's advice, automatic placing, and a turn that is cut short.

export const moveActions = [...armyActions, ...battleActions];

/** Through the action table, so that no rule is passed over. */
export function playMove(state: Risk, { action: id, params }: Move, context: RiskContext): Risk {
  const action = moveActions.find((one) => one.id === id);
  if (!action?.scenes?.includes(state.step.name))
    throw new Error(`"${id}" is no move for the ${state.step.name} step.`);
  const next =
    action.blocked?.(state, context.cast) ||
    action.rejects?.(state, params, { role: 'operator' }, context.cast) ||
    action.run(state, params, context as GameContext);
  if (next instanceof Refusal) throw new Error(`"${id}" was refused: ${next.message}`);
  return next;
}

/** It looks at the hand only when a set has to be turned in, so that what it says gives no secret away. */
export function adviceFor(state: Risk, cast: Cast, level: BotLevel = 'hard'): Advice {
  const place = moverOf(state);
  const { hand } = playerAt(state, place);
  return advise({ game: publicView(state, cast), seat: { place, hand: hand.length > HAND_LIMIT ? hand : [] } }, level);
}

function playThrough(start: Risk, steps: StepName[], context: RiskContext): Risk {
  let state = start;
  const quietly = { ...context, cue: (name: RiskCue) => name === 'turn' && context.cue(name) };
  while (steps.includes(state.step.name)) state = playMove(state, adviceFor(state, context.cast, 'normal'), quietly);
  return state;
}

export const deployTheRest = (state: Risk, context: RiskContext): Risk => ({
  ...playThrough(state, ['deploy'], context),
  news: [],
});

export const deployIfAutomatic = (state: Risk, context: RiskContext): Risk =>
  state.step.name === 'deploy' && state.settings.placing === 'auto' ? deployTheRest(state, context) : state;

/** Ends a turn from any step with nothing lost. An attack that is waiting for the defender is called off. */
export function cutShort(state: Risk, how: string, context: RiskContext): Risk {
  const resumed: Risk = state.step.name === 'defend' ? { ...state, step: { name: 'attack' } } : state;
  const placed = playThrough(resumed, ['occupy', 'cards', 'place'], context);
  return playMove(announce(placed, how), { action: 'risk.pass', params: {} }, context);
}
