import { msg } from '../../language/words';
import { deadlineOf, hold } from '../../timing/countdown';
import { Refusal } from '../../refusal';
import type { Cast, Game, SeatRole } from '../../engine/game';
import type { RiskAction } from './actions/define';
import { adviceOn, hostActions } from './actions/host';
import { replayActions } from './actions/replay';
import { cutShort, deployIfAutomatic, moveActions } from './autopilot';
import { bots } from './bots';
import { objectiveOf } from './goals/objective';
import { hint } from './hints';
import { migrations } from './migrations';
import { saved } from './saved';
import type { Options } from './settings';
import { setUp } from './setup/dealing';
import { fewestFor, playableOptions } from './setup/options';
import { nextUnready } from './setup/sealed';
import { PLAYERS } from './sides';
import { isSealed, moverOf, playerAt, type Risk, type StepName } from './state';
import { frameAt, story } from './story';
import { handBack, standings } from './turn';
import { publicView, seatView } from './views';
import { heldBy } from './position';

const scenes: Record<StepName, Game['scenes'][string]> = {
  claim: { name: msg('scene|claiming territories'), round: msg('Risk: setting up') },
  deploy: { name: msg('placing the starting armies'), round: msg('Risk: setting up') },
  together: { name: msg('placing the starting armies at once'), round: msg('Risk: setting up') },
  capitals: { name: msg('scene|choosing capitals'), round: msg('Risk: setting up') },
  cards: { name: msg('turning in cards'), round: msg('Risk: a turn') },
  place: { name: msg('scene|placing reinforcements'), round: msg('Risk: a turn') },
  attack: { name: msg('scene|attacking'), round: msg('Risk: a turn') },
  defend: { name: msg('scene|defending'), round: msg('Risk: a turn') },
  occupy: { name: msg('scene|moving in'), round: msg('Risk: a turn') },
  fortify: { name: msg('scene|fortifying'), round: msg('Risk: a turn') },
  over: { name: msg('the end of a game'), round: msg('Risk: the result') },
};

const player: SeatRole = { id: 'player', label: msg('Player'), ...PLAYERS, bots: true };

/** The last claim can lead straight to automatic placing. */
const thenDeploying = (action: RiskAction): RiskAction => ({
  ...action,
  run(state, params, context) {
    const next = action.run(state, params, context);
    return next instanceof Refusal ? next : deployIfAutomatic(next, context);
  },
});

function operatorView(state: Risk, cast: Cast) {
  const sealed = isSealed(state.step.name);
  const advised = !sealed && state.step.name !== 'over' && !cast.bot(playerAt(state, moverOf(state)).id);
  const advice = advised ? adviceOn(state, cast) : null;
  return {
    hands: state.players.map(({ hand }) => hand),
    objectives: state.players.map((_, place) => objectiveOf(state, place, cast)),
    awaited: sealed ? nextUnready(state, cast) : null,
    advice: advice && { ...advice, why: cast.say(advice.why) },
  };
}

/** A score is the territories held at the end. */
function result(state: Risk) {
  const finishers = standings(state).flatMap((group, tier) =>
    group.map((place) => ({ who: playerAt(state, place).id, tier, score: heldBy(state.land, place).length })),
  );
  return { finishers };
}

export const risk: Game<Risk, Options> = {
  id: 'risk',
  title: msg('game|Risk'),
  migrations,
  seats: [player],
  seatsFor: (options) => [
    { ...player, min: options.players ?? fewestFor(options), max: options.players ?? player.max },
  ],
  options: playableOptions,
  scenes,
  actions: [...hostActions, ...moveActions.map(thenDeploying), ...replayActions],
  bots: { ...bots, handBack },
  saved,
  scoring: { result },
  clocks: {
    deadline: ({ clock }) => clock && deadlineOf(clock),
    countdown: ({ clock }) => clock,
    wake(state, context) {
      context.cue('timeUp');
      return cutShort(state, 'timedOut', context);
    },
    pause(state, at) {
      const { step, clock, turns } = state;
      if (step.name === 'over' && step.replay)
        return { ...state, step: { ...step, replay: { frame: frameAt(step.replay, turns, at), since: null } } };
      return clock ? { ...state, clock: hold(clock, at) } : state;
    },
  },

  begin({ player: people = [] }, options, context) {
    context.cue('begin');
    return deployIfAutomatic(setUp(people, options, context), context);
  },
  scene: ({ step }) => step.name,
  finished: ({ step }) => step.name === 'over',
  moment: ({ serial }) => String(serial),
  hint,
  publicView,
  story,
  seatView,
  operatorView,
};
