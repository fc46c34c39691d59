import { msg } from '../../language/words';
import type { Game } from '../../engine/game';
import { withArrivals } from '../../engine/sides';
import { shortOf } from '../../questions/draw';
import { deadlineOf } from '../../timing/countdown';
import { answeringActions } from './actions/answering';
import { clockActions } from './actions/clock';
import { markingActions } from './actions/marking';
import { showActions } from './actions/show';
import { drawAsked } from './asked';
import { highlights, mentions } from './highlights';
import { hint } from './hints';
import { saved, withLanguages } from './saved';
import { result } from './scoring';
import { MAX_PLAYERS, optionsSchema, RANGES, withDefaults, type Options } from './settings';
import type { Phase, Quiz } from './state';
import { pause, wake } from './steps';
import { operatorView, prompt } from './views/operator';
import { report, rows } from './views/report';
import { displayView, publicView } from './views/room';
import { seatView } from './views/seat';

const title = msg('game|Quiz');

const scenes: Record<Phase, Game['scenes'][string]> = {
  lineUp: { name: msg('the start of a quiz'), round: title },
  reading: { name: msg('a quiz question that is being read'), round: title },
  open: { name: msg('open answers'), round: title },
  marking: { name: msg('the marking of a pub round'), round: title },
  closed: { name: msg('closed answers'), round: title },
  revealed: { name: msg('a revealed answer'), round: title },
  standings: { name: msg('a quiz’s standings'), round: title },
  over: { name: msg('the end of a quiz'), round: title },
};

export const quiz: Game<Quiz, Options> = {
  id: 'quiz',
  title,
  migrations: [withLanguages],
  // Teams can play with nobody in the room's list.
  seats: [{ id: 'player', label: msg('Player'), min: 0, max: MAX_PLAYERS, everyone: true }],
  options: optionsSchema,
  scenes,
  actions: [...clockActions, ...markingActions, ...showActions, ...answeringActions],
  scoring: { result, counts: 'scores', waiting: ({ phase }) => phase === 'lineUp' },
  clocks: {
    deadline: ({ clock }) => clock && deadlineOf(clock),
    countdown: ({ phase, clock }) => (phase === 'open' ? clock : null),
    contenders: ({ phase, players }) => (phase === 'open' ? players : []),
    wake,
    pause,
  },
  questions: {
    needs: (_, options) => [{ count: withDefaults(options).questions }],
    lacks: (questions, _, options) => shortOf(questions, withDefaults(options).questions),
    asking: { most: RANGES.questions.max, options: (questions) => ({ questions }) },
    held: ({ asked }) => asked.map(({ question, id }) => ({ question, seen: id !== null })),
    prompt,
  },
  teams: { wanted: () => undefined, fit: (state) => state },
  sheets: true,
  review: { report, rows, amendments: ['quiz.mark', 'quiz.void', 'quiz.answer'] },
  saved,
  ceremony: { highlights, mentions },
  latecomers: {
    vacancies: ({ phase, players }) =>
      phase === 'over' ? null : { role: 'player', count: MAX_PLAYERS - players.length },
    admit: withArrivals,
  },

  begin(_, options, context, lineup) {
    const settings = withDefaults(options);
    const asked = Array.from({ length: settings.questions }).flatMap(() => drawAsked(context) ?? []);
    const sheets = lineup.players.map(() => null);
    context.cue('begin');
    const start = { at: 0, revealed: 0, clock: null, closedAt: null, ranDry: false, serial: 0 };
    return { ...lineup, ...start, phase: 'lineUp', settings, sheets, asked, rankedAfter: [0, 0] };
  },
  scene: ({ phase }) => phase,
  finished: ({ phase }) => phase === 'over',
  moment: ({ serial }) => String(serial),
  hint,
  publicView,
  displayView,
  seatView,
  operatorView,
};
