import { msg } from '../../language/words';
import { deadlineOf, hold, stop } from '../../timing/countdown';
import type { Game, SeatRole } from '../../engine/game';
import { diceActions } from './actions/dice';
import { everyoneActions } from './actions/everyone';
import { gameActions } from './actions/game';
import { bots } from './bots';
import { throwDice } from './dice';
import { admit, beginEveryone, withChoices } from './everyone';
import { highlights, mentions } from './highlights';
import { hint } from './hints';
import { saved } from './saved';
import { MAX_EVERYONE_PLAYERS, MAX_TURNS_PLAYERS, optionsSchema, settingsFrom, type Options } from './settings';
import { solve } from './solver';
import { isFinished, takesTurns, type Phase, type Pig } from './state';
import { story } from './story';
import { beginTurns } from './turns';
import { operatorView, publicView, ranking, seatView } from './views';

const scenes: Record<Phase, Game['scenes'][string]> = {
  turn: { name: msg('a turn of Pig'), round: msg('Taking turns') },
  won: { name: msg('the end of a game'), round: msg('Taking turns') },
  rolling: { name: msg('a round that everyone plays'), round: msg('Everyone plays') },
  roundOver: { name: msg('the end of a round'), round: msg('Everyone plays') },
  over: { name: msg('the end of a game'), round: msg('Everyone plays') },
};

const player: SeatRole = { id: 'player', label: msg('Player'), min: 2, max: MAX_TURNS_PLAYERS, bots: true };

export const pig: Game<Pig, Options> = {
  id: 'pig',
  title: msg('game|Pig'),
  migrations: [],
  seats: [player],
  seatsFor: ({ mode }) => [mode === 'everyone' ? { ...player, max: MAX_EVERYONE_PLAYERS, everyone: true } : player],
  options: optionsSchema,
  scenes,
  actions: [...diceActions, ...everyoneActions, ...gameActions],
  tallies: ['table.playing', 'table.standing', 'table.leaders', 'table.tied', 'table.winners'],
  scoring: {
    result(state, cast) {
      // At a table, a removed player's seat was still played.
      const ranked = ranking(state, takesTurns(state) ? { ...cast, isHere: () => true } : cast);
      return { finishers: ranked.map(({ id, total }) => ({ who: id, score: total })) };
    },
  },
  clocks: {
    deadline: (state) => (state.phase === 'rolling' && state.clock ? deadlineOf(state.clock) : null),
    countdown: (state) => (state.phase === 'rolling' ? state.clock : null),
    wake(state, context) {
      if (state.phase !== 'rolling' || !state.clock) return state;
      if (state.rollsItself) return throwDice(state, context);
      context.cue('timeUp');
      return { ...state, clock: stop(state.clock, context.now) };
    },
    pause: (state, at) =>
      state.phase === 'rolling' && state.clock ? { ...state, clock: hold(state.clock, at) } : state,
  },
  submissions: { merge: withChoices },
  bots,
  saved,
  precomputation: {
    subject: (state) => (takesTurns(state) && state.settings.dice === 1 ? String(state.settings.goal) : null),
    run: (goal) => solve(Number(goal)),
  },
  latecomers: {
    vacancies: (state) =>
      takesTurns(state) || isFinished(state)
        ? null
        : { role: player.id, count: MAX_EVERYONE_PLAYERS - state.players.length },
    admit: (state, { players }) => (takesTurns(state) ? state : admit(state, players)),
  },

  begin({ player: players = [] }, options, { cue }) {
    const settings = settingsFrom(options);
    cue('begin');
    return settings.mode === 'turns' ? beginTurns(settings, players, 0) : beginEveryone(settings, players);
  },
  scene: ({ phase }) => phase,
  finished: isFinished,
  moment: ({ serial }) => String(serial),
  hint,
  publicView,
  story,
  ceremony: { highlights, mentions },
  seatView,
  operatorView,
};
