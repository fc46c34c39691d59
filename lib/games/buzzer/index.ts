import { msg } from '../../language/words';
import type { Game } from '../../engine/game';
import { shortOf } from '../../questions/draw';
import { isPlain } from '../../questions/question';
import { buzzingActions } from './actions/buzzing';
import { judgingActions } from './actions/judging';
import { showActions } from './actions/show';
import { teamActions } from './actions/teams';
import { highlights, mentions } from './highlights';
import { hint } from './hints';
import { quizmasterView } from './quizmaster';
import { contenders, deadline, place, placeAloud, rewind, sceneOf } from './race';
import { saved } from './saved';
import { seatView } from './seat-view';
import { MAX_PLAYERS, optionsSchema, RANGES, withDefaults, type Options } from './settings';
import { result } from './sides';
import type { Buzzer, Scene } from './state';
import { admit, dealIfDue, fit } from './teams';
import { displayView, operatorView, publicView } from './views';

const title = msg('game|Buzzer round');

const scenes: Record<Scene, Game['scenes'][string]> = {
  lineUp: { name: msg('the line-up'), round: title },
  reading: { name: msg('a question that is being read'), round: title },
  open: { name: msg('scene|open buzzers'), round: title },
  answering: { name: msg('a buzz'), round: title },
  revealed: { name: msg('the end of a question'), round: title },
  over: { name: msg('the end of the round'), round: title },
};

function questionsNeeded(options: Options): number {
  const { source, questions } = withDefaults(options);
  return source === 'packs' ? questions : 0;
}

export const buzzer: Game<Buzzer, Options> = {
  id: 'buzzer',
  title,
  // Version 2 remembers how many questions were planned.
  migrations: [(state) => ({ ...(state as object), planned: null })],
  seats: [{ id: 'player', label: msg('Player'), min: 1, max: MAX_PLAYERS, everyone: true }],
  tallies: ['sides', 'teams', 'picking', 'leaders', 'tied', 'winners'],
  options: optionsSchema,
  scenes,
  actions: [...judgingActions, ...buzzingActions, ...showActions, ...teamActions],
  scoring: { result, counts: 'scores', waiting: ({ phase }) => phase === 'lineUp' },
  clocks: {
    deadline,
    contenders,
    wake: (state, context) => (state.phase === 'asking' ? placeAloud(state, context.now, context) : state),
    pause: (state, at) => (state.phase === 'asking' ? rewind(place(state), at) : state),
  },
  questions: {
    needs: (_, options) => [{ fits: isPlain, count: questionsNeeded(options) }],
    lacks: (questions, _, options) => shortOf(questions.filter(isPlain), questionsNeeded(options)),
    asking: { most: RANGES.questions.max, options: (questions) => ({ questions }) },
    prompt: quizmasterView,
  },
  teams: { wanted: ({ teams }) => teams, fit },
  saved,
  ceremony: { highlights, mentions },
  latecomers: {
    vacancies: ({ phase, players }) =>
      phase === 'over' ? null : { role: 'player', count: MAX_PLAYERS - players.length },
    admit,
  },

  begin(_, options, { cast, cue }, lineup) {
    const { teams: _teams, ...settings } = withDefaults(options);
    cue('begin');
    return dealIfDue(
      fit<Buzzer>({ ...lineup, settings, scores: [], number: 0, planned: null, serial: 0, phase: 'lineUp' }),
      cast.isHere,
    );
  },
  scene: sceneOf,
  finished: ({ phase }) => phase === 'over',
  moment: ({ serial }) => String(serial),
  hint,
  publicView,
  displayView,
  seatView,
  operatorView,
};
