import { z } from 'zod';
import { hold, start } from '../../../timing/countdown';
import { notNow, Refusal } from '../../../refusal';
import type { Cast } from '../../../engine/game';
import { adviceFor, cutShort, deployIfAutomatic, deployTheRest, playMove } from '../autopilot';
import { describeMove } from '../describe';
import { goalOf } from '../goals';
import type { Advice } from '../move';
import { settingsSchema } from '../settings';
import { currentOf, type Risk, type Step } from '../state';
import { STEP_LABELS, TURN_STEPS } from '../steps';
import { clockInUse } from '../turn';
import { stepBlocked } from './armies';
import { attackFault } from './battle';
import { outOfTurn, riskAction, route } from './define';

const IN_A_TURN = ['cards', 'place', 'attack', 'defend', 'occupy', 'fortify'] as const;
const IN_PLAY = ['claim', 'deploy', ...IN_A_TURN] as const;

// One console view asks for the advice several times.
const advised = new WeakMap<Risk, Advice>();

export function adviceOn(state: Risk, cast: Cast): Advice {
  const advice = advised.get(state) ?? adviceFor(state, cast);
  advised.set(state, advice);
  return advice;
}

const STEP_KEYS = { cards: 't', place: 'l', attack: 'a', fortify: 'f' };

export const hostActions = [
  riskAction({
    id: 'risk.takeAdvice',
    label: 'Make the suggested move',
    scenes: IN_PLAY,
    keys: ['Enter'],
    momentary: true,
    suggest: () => 'judge',
    describe: (state, _, cast) => describeMove(adviceOn(state, cast), state),
    explain: (state, _, cast) => adviceOn(state, cast).why,
    run: (state, _, context) => deployIfAutomatic(playMove(state, adviceOn(state, context.cast), context), context),
  }),
  riskAction({
    id: 'risk.goTo',
    label: 'Go to a step of the turn',
    scenes: [...IN_PLAY, 'over'],
    roles: ['operator', 'player'],
    params: z.strictObject({ step: z.enum(TURN_STEPS) }),
    variants: TURN_STEPS.map((step) => ({
      name: step,
      label: STEP_LABELS[step],
      keys: [STEP_KEYS[step]],
      params: { step },
    })),
    momentary: true,
    minor: () => true,
    rejects: (state, { step }, actor, cast) => outOfTurn(state, actor, cast) || stepBlocked(state, step),
    run(state, { step: name }) {
      const spoils = 'spoils' in state.step && state.step.spoils;
      const step: Step = name === 'cards' || name === 'place' ? { name, spoils } : { name };
      return name === state.step.name ? state : { ...state, step, aim: null, battle: null };
    },
  }),
  riskAction({
    id: 'risk.aim',
    label: 'Show the room an attack before it is rolled',
    scenes: ['attack'],
    roles: ['operator', 'player'],
    params: z.strictObject({ at: z.strictObject(route).nullable() }),
    momentary: true,
    minor: () => true,
    rejects: (state, { at }, actor, cast) => outOfTurn(state, actor, cast) || (at !== null && attackFault(state, at)),
    run: (state, { at }) => ({ ...state, aim: at, battle: at ? null : state.battle }),
  }),
  riskAction({
    id: 'risk.deployAll',
    label: 'Place all the starting armies automatically',
    scenes: ['deploy'],
    keys: ['Shift+Enter'],
    run: (state, _, context) => deployTheRest(state, context),
  }),
  riskAction({
    id: 'risk.cutShort',
    label: 'End this turn now',
    scenes: IN_A_TURN,
    keys: ['Shift+n'],
    momentary: true,
    confirm: { prompt: 'end this turn, placing any armies that are left', gap: 0 },
    describe: (state, _, cast) => `End ${cast.name(currentOf(state).id)}’s turn now`,
    run: (state, _, context) => cutShort(state, 'had the turn ended', context),
  }),
  riskAction({
    id: 'risk.toggleClock',
    label: 'Stop or start the turn clock',
    scenes: ['cards', 'place', 'attack', 'occupy', 'fortify'],
    keys: ['c'],
    blocked: (state, cast) => !clockInUse(state, cast) && notNow('This turn has no clock.'),
    describe: ({ clock }) => (clock?.running ? 'Stop the clock' : 'Start the clock'),
    run: (state, _, { now }) => ({
      ...state,
      clock: state.clock && (state.clock.running ? hold : start)(state.clock, now),
    }),
  }),
  riskAction({
    id: 'risk.configure',
    label: 'Change the turn clock or the goal',
    scenes: IN_PLAY,
    params: settingsSchema
      .pick({ turnSeconds: true, goal: true, rounds: true })
      .partial()
      .refine((change) => Object.keys(change).length > 0, 'Name at least one setting.'),
    run(state, change) {
      const settings = { ...state.settings, ...change };
      const next = { ...state, settings, clock: settings.turnSeconds === null ? null : state.clock };
      const why = goalOf(next).tooLate?.(next);
      return why ? new Refusal('bad-params', why) : next;
    },
  }),
];
