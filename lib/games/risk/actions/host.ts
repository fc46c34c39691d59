import { z } from 'zod';
import { asIssue } from '../../../params';
import { msg, type Words } from '../../../language/words';
import { hold, start } from '../../../timing/countdown';
import { notNow, Refusal } from '../../../refusal';
import type { Cast } from '../../../engine/game';
import { adviceFor, chooseUnseen, cutShort, deployIfAutomatic, deployTheRest, playMove } from '../autopilot';
import { describeMove } from '../describe';
import { callLastRound, finishFrom, instantOf } from '../finish';
import { goalOf, lastRoundOf } from '../goals';
import type { Advice } from '../move';
import { settingsSchema } from '../settings';
import { nextUnready } from '../setup/sealed';
import { currentOf, isSealed, playerAt, type Risk, type Step } from '../state';
import { STEP_LABELS, TURN_STEPS } from '../steps';
import { clockInUse } from '../turn';
import { stepBlocked } from './armies';
import { attackFault } from './battle';
import { outOfTurn, riskAction, route } from './define';

const IN_A_TURN = ['cards', 'place', 'attack', 'defend', 'occupy', 'fortify'] as const;
const IN_PLAY = ['claim', 'deploy', 'together', 'capitals', ...IN_A_TURN] as const;

// One console view asks for the advice several times.
const advised = new WeakMap<Risk, Advice>();

export function adviceOn(state: Risk, cast: Cast): Advice {
  const advice = advised.get(state) ?? adviceFor(state, cast);
  advised.set(state, advice);
  return advice;
}

/** In a sealed step the suggestion says only for whom it chooses. */
function suggestion(state: Risk, cast: Cast): { label: Words; why: Words } {
  if (!isSealed(state.step.name)) {
    const advice = adviceOn(state, cast);
    return { label: describeMove(advice, state), why: advice.why };
  }
  const name = cast.name(playerAt(state, nextUnready(state, cast)).id);
  return {
    label:
      state.step.name === 'together'
        ? msg('Place {name}’s armies for them', { name })
        : msg('Choose {name}’s capital for them', { name }),
    why: msg('The computer chooses, and the room sees nothing until everyone is ready.'),
  };
}

const STEP_KEYS = { cards: 't', place: 'l', attack: 'a', fortify: 'f' };

export const hostActions = [
  riskAction({
    id: 'risk.takeAdvice',
    label: msg('Make the suggested move'),
    scenes: IN_PLAY,
    keys: ['Enter'],
    momentary: true,
    suggest: () => 'judge',
    describe: (state, _, cast) => suggestion(state, cast).label,
    explain: (state, _, cast) => suggestion(state, cast).why,
    run: (state, _, context) =>
      isSealed(state.step.name)
        ? chooseUnseen(state, context)
        : deployIfAutomatic(playMove(state, adviceOn(state, context.cast), context), context),
  }),
  riskAction({
    id: 'risk.goTo',
    label: msg('Go to a step of the turn'),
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
    label: msg('Show the room an attack before it is rolled'),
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
    label: msg('Place all the starting armies automatically'),
    scenes: ['deploy', 'together'],
    keys: ['Shift+Enter'],
    run: (state, _, context) => deployTheRest(state, context),
  }),
  riskAction({
    id: 'risk.cutShort',
    label: msg('End this turn now'),
    scenes: IN_A_TURN,
    keys: ['Shift+n'],
    momentary: true,
    confirm: { prompt: msg('press again to|end this turn, placing any armies that are left'), gap: 0 },
    describe: (state, _, cast) => msg('End {name}’s turn now', { name: cast.name(currentOf(state).id) }),
    run: (state, _, context) => cutShort(state, 'cutShort', context),
  }),
  riskAction({
    id: 'risk.toggleClock',
    label: msg('Stop or start the turn clock'),
    scenes: ['cards', 'place', 'attack', 'occupy', 'fortify'],
    keys: ['c'],
    blocked: (state, cast) => !clockInUse(state, cast) && notNow(msg('This turn has no clock.')),
    describe: ({ clock }) => (clock?.running ? msg('Stop the clock') : msg('Start the clock')),
    run: (state, _, { now }) => ({
      ...state,
      clock: state.clock && (state.clock.running ? hold : start)(state.clock, now),
    }),
  }),
  riskAction({
    id: 'risk.configure',
    label: msg('Change the turn clock, the goal or the finishing time'),
    scenes: IN_PLAY,
    params: settingsSchema
      .pick({ turnSeconds: true, goal: true, rounds: true, finish: true })
      .partial()
      .refine((change) => Object.keys(change).length > 0, asIssue(msg('Name at least one setting.'))),
    run(state, change, context) {
      const { now, cue } = context;
      const settings = { ...state.settings, ...change };
      const finish = change.finish === undefined ? state.finish : finishFrom(settings, now);
      const next = { ...state, settings, finish, clock: settings.turnSeconds === null ? null : state.clock };
      const fixed = settings.goal !== state.settings.goal && [state, next].map(goalOf).find((goal) => goal.fixed);
      const why =
        (fixed &&
          msg('{goal} are for a whole game, from its setup. A finishing time can shorten any game.', {
            goal: fixed.label,
          })) ||
        (change.finish && instantOf(change.finish, now) <= now && msg('That time has passed.')) ||
        goalOf(next).tooLate?.(next);
      if (why) return new Refusal('bad-params', why);
      const called = change.finish ? callLastRound(next, context) : next;
      if (lastRoundOf(called) === state.round && lastRoundOf(state) !== state.round) cue('lastRound');
      return called;
    },
  }),
];
