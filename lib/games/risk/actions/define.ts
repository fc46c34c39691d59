import { z } from 'zod';
import { asIssue } from '../../../params';
import { msg, type Words } from '../../../language/words';
import { countdown, hold, start } from '../../../timing/countdown';
import { Refusal } from '../../../refusal';
import type { Action, ActionSpec, Actor } from '../../../engine/action';
import type { Cast, GameContext } from '../../../engine/game';
import { TERRITORIES, TERRITORY_NAMES, type Territory } from '../map';
import { withIds } from '../names';
import {
  currentOf,
  moverOf,
  playerAt,
  type Risk,
  type RiskContext,
  type SealedStep,
  type Step,
  type StepName,
} from '../state';
import { endIfWon } from '../turn';

export type RiskAction = Action<Risk, Cast, GameContext>;

type RiskIn<Name extends StepName> = Risk & { step: Extract<Step, { name: Name }> };

type Spec<Name extends StepName, Params> = { scenes: readonly Name[] } & ActionSpec<
  RiskIn<NoInfer<Name>>,
  Params,
  Cast,
  RiskContext,
  Risk
>;

/** The room asks an action only in its scenes, so its rule gets the state narrowed to those steps. */
export const riskAction = <Name extends StepName, Params = object>(spec: Spec<Name, Params>) =>
  ({ ...spec, interpret: (_: Risk, sent: unknown, cast: Cast) => withIds(sent, cast.say) }) as unknown as RiskAction;

export const territory = z.enum(
  TERRITORIES,
  asIssue(msg('There is no such territory. Ids look like "{id}".', { id: 'western-europe' })),
);

export const route = { from: territory, to: territory };

export const placement = z.partialRecord(territory, z.int().min(0));

export const refuse = (message: Words) => new Refusal('not-allowed', message);

export const notOwned = (state: Risk, at: Territory): Refusal | false =>
  state.land[at].owner !== state.current &&
  refuse(msg('{territory} belongs to another side.', { territory: TERRITORY_NAMES[at] }));

export function outOfTurn(state: Risk, actor: Actor, cast: Cast): Refusal | false {
  const { id } = playerAt(state, moverOf(state));
  return (
    actor.role === 'player' &&
    actor.id !== id &&
    new Refusal('forbidden', msg('It is {name}’s move.', { name: cast.name(id) }))
  );
}

/** A move sets the turn's clock going. It waits while the defender chooses, and stays full while a bot plays. */
function clockAfterMove(state: Risk, { now, cast }: RiskContext): Risk['clock'] {
  if (!state.clock) return null;
  if (cast.bot(currentOf(state).id)) return countdown(state.clock.length);
  return (state.step.name === 'defend' ? hold : start)(state.clock, now);
}

function afterMove(state: Risk, context: RiskContext): Risk {
  return { ...state, clock: clockAfterMove(state, context), aim: null, serial: state.serial + 1 };
}

/** An action for whoever has the move, or for the operator on their behalf. */
export function moveAction<Name extends StepName, Params = object>(spec: Spec<Name, Params>): RiskAction {
  return riskAction<Name, Params>({
    ...spec,
    roles: ['operator', 'player'],
    momentary: true,
    rejects: (state, params, actor, cast) =>
      outOfTurn(state, actor, cast) || (spec.rejects?.(state, params, actor, cast) ?? false),
    run(state, params, context) {
      const next = spec.run(state, params, context);
      return next instanceof Refusal ? next : afterMove(endIfWon(next, context), context);
    },
  });
}

/** A choice that any player can make, or the operator for them. The moment stands until the last is in, or one would spoil another's. */
export function sealedAction<Name extends SealedStep, Params>(spec: Spec<Name, Params>): RiskAction {
  return riskAction<Name, Params>({
    ...spec,
    roles: ['operator', 'player'],
    momentary: true,
    rejects: ({ players }, _, actor) =>
      actor.role === 'player' &&
      !players.some(({ id }) => id === actor.id) &&
      new Refusal('forbidden', msg('You have no seat in this game.')),
    run(state, params, context) {
      const next = spec.run(state, params, context);
      const waiting = next instanceof Refusal || next.step === state.step;
      return waiting ? next : afterMove(endIfWon(next, context), context);
    },
  });
}
