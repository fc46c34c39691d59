import { asIssue } from '../../../params';
import { msg, type Words } from '../../../language/words';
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

const fanfare = (id: string, label: Words, key: string, name: 'chaserReveal' | 'chaseBegins') =>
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
    label: msg('Go on to the next round'),
    scenes: ['cashBuilder', 'offers', 'headToHead', 'finalTeam'],
    keys: ['n'],
    blocked: (state) => !isRoundOver(state) && notNow(msg('This round is not over yet.')),
    suggest: () => 'advance',
    describe(state, _, cast) {
      if (isIn(state, 'cashBuilder')) return msg('On to the Head to Head');
      if (isIn(state, 'finalTeam')) return msg('On to the Chaser’s round');
      const next = nextUp(state);
      return next ? msg('Next up: {name}', { name: cast.name(next) }) : msg('On to the Final Chase');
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
    label: msg('Reset the round'),
    keys: ['Escape'],
    confirm: { prompt: msg('press again to|reset this round to its start'), gap: 0 },
    run: (state, _, context) => restart(state, context),
  }),
  fanfare('chase.chaserFanfare', msg('Chaser reveal fanfare'), 'q', 'chaserReveal'),
  fanfare('chase.chaseFanfare', msg('Chase begins fanfare'), 'w', 'chaseBegins'),
  chaseAction({
    id: 'chase.goToRound',
    label: msg('Go straight to a round'),
    params: jumpSchema,
    rejects: ({ contestants }, { seat = 1 }) =>
      seat > contestants.length && notNow(msg('There is no contestant {number}.', { number: seat })),
    run(state, to, context) {
      context.cue('roundIntro');
      return jump(state, to, context);
    },
  }),
  chaseAction({
    id: 'chase.replayClip',
    label: msg('Play the clip again'),
    scenes: ['cashBuilder', 'headToHead', 'finalTeam', 'finalChaser'],
    keys: ['Shift+p'],
    blocked: (state, cast) => !isClip(mediaOf(state, cast)) && notNow(msg('No clip is playing.')),
    run(state, _, { cue }) {
      cue(REPLAY_CLIP);
      return state;
    },
  }),
  chaseAction({
    id: 'chase.configure',
    label: msg('Change the game’s settings'),
    params: settingsSchema
      .partial()
      .refine((change) => Object.keys(change).length > 0, asIssue(msg('Name at least one setting.'))),
    run: (state, change) => refitAmounts(refitClock({ ...state, settings: { ...state.settings, ...change } })),
  }),
];
