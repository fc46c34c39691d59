import type { Game } from '../../engine/game';
import { buzzingActions } from './actions/buzzing';
import { judgingActions } from './actions/judging';
import { showActions } from './actions/show';
import { teamActions } from './actions/teams';
import { hint } from './hints';
import { quizmasterView } from './quizmaster';
import { contenders, deadline, place, placeAloud, sceneOf } from './race';
import { saved } from './saved';
import { seatView } from './seat-view';
import { MAX_PLAYERS, optionsSchema, withDefaults, type Options } from './settings';
import { inTeams, placings } from './sides';
import type { Buzzer, Scene } from './state';
import { admit, withTeams } from './teams';
import { operatorView, publicView } from './views';

const title = 'Buzzer round';

const scenes: Record<Scene, Game['scenes'][string]> = {
  lineUp: { name: 'the line-up', round: title },
  reading: { name: 'a question that is being read', round: title },
  open: { name: 'open buzzers', round: title },
  answering: { name: 'a buzz', round: title },
  revealed: { name: 'the end of a question', round: title },
  over: { name: 'the end of the round', round: title },
};

export const buzzer: Game<Buzzer, Options> = {
  id: 'buzzer',
  title,
  migrations: [],
  seats: [{ id: 'player', label: 'Player', min: 1, max: MAX_PLAYERS, everyone: true }],
  tallies: ['sides', 'teams', 'leaders', 'tied'],
  options: optionsSchema,
  scenes,
  actions: [...judgingActions, ...buzzingActions, ...showActions, ...teamActions],
  questions: ['quickFire', 'threeOption'],
  questionsNeeded(_, options) {
    const { source, questions } = withDefaults(options);
    return { quickFire: source === 'packs' ? questions : 0, threeOption: 0 };
  },
  saved,
  latecomers: {
    vacancies: ({ phase, players }) =>
      phase === 'over' ? null : { role: 'player', count: MAX_PLAYERS - players.length },
    admit,
  },

  begin({ player: players = [] }, options, { cast, cue }) {
    const { teams, ...settings } = withDefaults(options);
    const match = { settings, players, teams: [], teamOf: players.map(() => null), scores: [], number: 0, serial: 0 };
    cue('begin');
    return withTeams<Buzzer>({ ...match, phase: 'lineUp' }, teams, cast.isHere);
  },
  scene: sceneOf,
  finished: ({ phase }) => phase === 'over',
  placings,
  inTeams,
  moment: ({ serial }) => String(serial),
  deadline,
  contenders,
  wake: (state, context) => (state.phase === 'asking' ? placeAloud(state, context.now, context) : state),
  pause: (state) => (state.phase === 'asking' ? place(state) : state),
  hint,
  publicView,
  seatView,
  operatorView,
  quizmasterView,
};
