import { notNow } from '../../../refusal';
import { isClip } from '../../../questions/question';
import { REPLAY_CLIP } from '../../../engine/game';
import { unmarkRound } from '../audience';
import { entryOf } from '../ceremony';
import { refitClock } from '../clock';
import { chaseAction, type ChaseContext } from '../context';
import {
  beginCashBuilder,
  beginChaserRound,
  beginFinal,
  beginOffers,
  beginTeamRound,
  jump,
  openOffers,
  refitAmounts,
} from '../rounds';
import { jumpSchema, settingsSchema } from '../settings';
import { cashOf, contestantsOf, isRoundOver, nextUp } from '../standing';
import { isIn, type Chase } from '../state';
import { mediaOf } from '../views';

function restart(state: Chase, context: ChaseContext): Chase {
  const { round } = state;
  switch (round.phase) {
    case 'cashBuilder':
      return beginCashBuilder(state, round.contestant, context);
    case 'offers':
    case 'headToHead':
      return beginOffers(unmarkRound(state), round.contestant, round.offers);
    case 'finalSetup':
      return beginFinal(state, { amount: round.pot, headStart: round.headStart });
    case 'finalTeam':
      return beginTeamRound(state, { ...round, teamSteps: round.headStart, chaserSteps: 0 }, round.teamSet, context);
    case 'finalChaser':
    case 'result': {
      const teamSteps = Math.max(0, round.teamSteps - round.gained);
      return beginChaserRound(state, { ...round, teamSteps, chaserSteps: 0 }, round.teamSet, context);
    }
  }
}

const fanfare = (id: string, label: string, key: string, name: 'chaserReveal' | 'chaseBegins') =>
  chaseAction({
    id,
    label,
    keys: [key],
    run(state, _, { cue }) {
      cue(name);
      return state;
    },
  });

export const showActions = [
  chaseAction({
    id: 'chase.nextRound',
    label: 'Go on to the next round',
    scenes: ['cashBuilder', 'offers', 'headToHead', 'finalTeam'],
    keys: ['n'],
    blocked: (state) => !isRoundOver(state) && notNow('This round is not over yet.'),
    suggest: () => 'advance',
    describe(state, _, cast) {
      if (isIn(state, 'cashBuilder')) return 'On to the Head to Head';
      if (isIn(state, 'finalTeam')) return 'On to the Chaser’s round';
      const next = nextUp(state);
      return next ? `Next up: ${cast.name(next)}` : 'On to the Final Chase';
    },
    run(state, _, context) {
      context.cue('roundIntro');
      const entry = entryOf(state);
      if (entry) context.record(entry);
      if (isIn(state, 'cashBuilder')) return openOffers(state, state.round.contestant, cashOf(state), context);
      if (isIn(state, 'finalTeam')) return beginChaserRound(state, state.round, state.round.teamSet, context);
      const next = nextUp(state);
      return next
        ? beginCashBuilder({ ...state, contestants: contestantsOf(state) }, next, context)
        : beginFinal(state);
    },
  }),
  chaseAction({
    id: 'chase.resetRound',
    label: 'Reset the round',
    keys: ['Escape'],
    confirm: { prompt: 'reset this round to its start', gap: 0 },
    run: (state, _, context) => restart(state, context),
  }),
  fanfare('chase.chaserFanfare', 'Chaser reveal fanfare', 'q', 'chaserReveal'),
  fanfare('chase.chaseFanfare', 'Chase begins fanfare', 'w', 'chaseBegins'),
  chaseAction({
    id: 'chase.goToRound',
    label: 'Go straight to a round',
    params: jumpSchema,
    rejects: ({ contestants }, { seat = 1 }) => seat > contestants.length && notNow(`There is no contestant ${seat}.`),
    run(state, to, context) {
      context.cue('roundIntro');
      return jump(state, to, context);
    },
  }),
  chaseAction({
    id: 'chase.replayClip',
    label: 'Play the clip again',
    scenes: ['cashBuilder', 'headToHead', 'finalTeam', 'finalChaser'],
    keys: ['Shift+p'],
    blocked: (state, cast) => !isClip(mediaOf(state, cast)) && notNow('No clip is playing.'),
    run(state, _, { cue }) {
      cue(REPLAY_CLIP);
      return state;
    },
  }),
  chaseAction({
    id: 'chase.configure',
    label: 'Change the game’s settings',
    params: settingsSchema.partial().refine((change) => Object.keys(change).length > 0, 'Name at least one setting.'),
    run: (state, change) => refitAmounts(refitClock({ ...state, settings: { ...state.settings, ...change } })),
  }),
];
