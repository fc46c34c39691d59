import { msg } from '../../language/words';
import type { Game } from '../../engine/game';
import { actions } from './actions';
import { admit, fit, result } from './grid';
import { hint } from './hints';
import { saved } from './saved';
import { MAX_PLAYERS, optionsSchema, withDefaults, type Options } from './settings';
import type { Paper } from './state';
import { displayView, operatorView, publicView, seatView } from './views';

const title = msg('game|Paper round');

const scenes: Record<Paper['phase'], Game['scenes'][string]> = {
  writing: { name: msg('a paper round that is being written'), round: title },
  marking: { name: msg('the marking'), round: title },
  over: { name: msg('the end of a paper round'), round: title },
};

export const paper: Game<Paper, Options> = {
  id: 'paper',
  title,
  migrations: [],
  // Teams can play with nobody in the room's list.
  seats: [{ id: 'player', label: msg('Player'), min: 0, max: MAX_PLAYERS, everyone: true }],
  tallies: ['sides'],
  options: optionsSchema,
  scenes,
  actions,
  scoring: { result, counts: 'scores', waiting: ({ phase }) => phase === 'writing' },
  teams: { wanted: () => undefined, fit },
  saved,
  latecomers: {
    vacancies: ({ phase, players }) =>
      phase === 'over' ? null : { role: 'player', count: MAX_PLAYERS - players.length },
    admit,
  },

  begin(_, options, { cue }, lineup) {
    cue('begin');
    return fit({ ...lineup, phase: 'writing', settings: withDefaults(options), marks: [] });
  },
  scene: ({ phase }) => phase,
  finished: ({ phase }) => phase === 'over',
  moment: ({ phase }) => phase,
  hint,
  publicView,
  displayView,
  seatView,
  operatorView,
};
