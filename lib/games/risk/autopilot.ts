import { Refusal } from '../../refusal';
import type { BotLevel } from '../../engine/bot-levels';
import type { Cast, GameContext } from '../../engine/game';
import { armyActions } from './actions/armies';
import { battleActions } from './actions/battle';
import { sealedActions } from './actions/sealed';
import { advise } from './bots';
import { HAND_LIMIT } from './cards';
import type { RiskCue } from './cues';
import type { Advice, Move } from './move';
import { nextUnready } from './setup/sealed';
import { announce, moverOf, playerAt, type Risk, type RiskContext, type StepName } from './state';
import { bareSeat, publicView } from './views';

// Moves that the game makes for a person: the console's advice, automatic placing, and a turn that is cut short.

export const moveActions = [...armyActions, ...battleActions, ...sealedActions];

/** Through the action table, so that no rule is passed over. */
export function playMove(state: Risk, { action: id, params }: Move, context: RiskContext): Risk {
  const action = moveActions.find((one) => one.id === id);
  if (!action?.scenes?.includes(state.step.name))
    throw new Error(`"${id}" is no move for the ${state.step.name} step.`);
  const next =
    action.blocked?.(state, context.cast) ||
    action.rejects?.(state, params, { role: 'operator' }, context.cast) ||
    action.run(state, params, context as GameContext);
  if (next instanceof Refusal) throw new Error(`"${id}" was refused: ${context.cast.say(next.message)}`);
  return next;
}

/** It never looks at a mission, and at the hand only when a set has to be turned in, so it gives no secret away. */
export function adviceFor(state: Risk, cast: Cast, level: BotLevel = 'hard'): Advice {
  const place = moverOf(state);
  const { hand } = playerAt(state, place);
  const seat = { ...bareSeat(place), hand: hand.length > HAND_LIMIT ? hand : [] };
  return advise({ game: publicView(state, cast), seat }, level);
}

/** Makes the choice of a sealed step for the next player who has yet to. */
export function chooseUnseen(state: Risk, context: RiskContext): Risk {
  const { cast, random } = context;
  const sight = { game: publicView(state, cast), seat: bareSeat(nextUnready(state, cast)) };
  return playMove(state, advise(sight, 'normal', random), context);
}

/** The cues that outlast a run of moves. */
const HEARD: RiskCue[] = ['turn', 'lastRound', 'win'];

function playThrough(start: Risk, steps: StepName[], context: RiskContext): Risk {
  let state = start;
  const quietly = { ...context, cue: (name: RiskCue) => HEARD.includes(name) && context.cue(name) };
  while (steps.includes(state.step.name)) {
    state =
      state.step.name === 'together'
        ? chooseUnseen(state, quietly)
        : playMove(state, adviceFor(state, context.cast, 'normal'), quietly);
  }
  return state;
}

export const deployTheRest = (state: Risk, context: RiskContext): Risk => ({
  ...playThrough(state, ['deploy', 'together'], context),
  news: [],
});

export const deployIfAutomatic = (state: Risk, context: RiskContext): Risk =>
  state.step.name === 'deploy' && state.settings.placing === 'auto' ? deployTheRest(state, context) : state;

/** Ends a turn from any step with nothing lost. An attack that is waiting for the defender is called off. */
export function cutShort(state: Risk, kind: 'timedOut' | 'cutShort', context: RiskContext): Risk {
  const resumed: Risk = state.step.name === 'defend' ? { ...state, step: { name: 'attack' } } : state;
  const placed = playThrough(resumed, ['occupy', 'cards', 'place'], context);
  // Placing can complete a mission.
  if (placed.step.name === 'over') return placed;
  return playMove(announce(placed, { kind }), { action: 'risk.pass', params: {} }, context);
}
