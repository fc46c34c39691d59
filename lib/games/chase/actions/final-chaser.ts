import { z } from 'zod';
import { msg } from '../../../language/words';
import { stop } from '../../../timing/countdown';
import { notNow } from '../../../refusal';
import type { Cast } from '../../../engine/game';
import { chaseAction } from '../context';
import { decide, nextChaserQuestion, offerToTeam } from '../final';
import { beginChaserRound } from '../rounds';
import { amend, isIn, type ChaseIn } from '../state';
import { afterTime, clockStopped } from './final-team';

const STEPS = { team: 'teamSteps', chaser: 'chaserSteps' } as const;

const nothingToJudge = (state: ChaseIn<'finalChaser'>, cast: Cast) =>
  cast.bot(state.chaser)
    ? notNow(msg('The computer answers for itself. You judge only the pushbacks.'))
    : clockStopped(state);

export const finalChaserActions = [
  chaseAction({
    id: 'chase.chaserStep',
    label: msg('Right: a step for the Chaser'),
    repeats: () => true,
    scenes: ['finalChaser'],
    keys: ['ArrowRight'],
    blocked: nothingToJudge,
    suggest: () => 'judge',
    run(state, _, context) {
      context.cue('chaserStep');
      const stepped = amend(state, { chaserSteps: state.round.chaserSteps + 1 });
      return afterTime(state.round.clock, context) || decide(nextChaserQuestion(stepped, context), context);
    },
  }),
  chaseAction({
    id: 'chase.chaserMiss',
    label: msg('Wrong: offer it to the team'),
    scenes: ['finalChaser'],
    keys: ['ArrowDown'],
    blocked: nothingToJudge,
    suggest: () => 'judge',
    run: (state, _, context) => afterTime(state.round.clock, context) || offerToTeam(state, context),
  }),
  chaseAction({
    id: 'chase.pushback',
    label: msg('Pushback'),
    scenes: ['finalChaser'],
    keys: ['ArrowLeft'],
    blocked: ({ round }) => round.clock.running && notNow(msg('A pushback counts only while the clock is stopped.')),
    suggest: ({ round }) => round.offered && 'judge',
    describe: ({ round }) => (round.offered ? msg('The team is right: pushback') : msg('Pushback')),
    run(state, _, context) {
      const { chaserSteps, teamSteps, gained, offered } = state.round;
      context.cue('pushback');
      const pushed = amend(
        state,
        chaserSteps > 0 ? { chaserSteps: chaserSteps - 1 } : { teamSteps: teamSteps + 1, gained: gained + 1 },
      );
      return offered ? nextChaserQuestion(pushed, context) : pushed;
    },
  }),
  chaseAction({
    id: 'chase.correctSteps',
    label: msg('Correct the steps'),
    repeats: () => true,
    scenes: ['finalSetup', 'finalTeam', 'finalChaser', 'result'],
    params: z.strictObject({ side: z.enum(['team', 'chaser']), by: z.literal([1, -1]) }),
    variants: [
      { name: 'teamUp', label: msg('verb|Correct: team +1'), keys: [']'], params: { side: 'team', by: 1 } },
      { name: 'teamDown', label: msg('verb|Correct: team −1'), keys: ['['], params: { side: 'team', by: -1 } },
      { name: 'chaserUp', label: msg('verb|Correct: Chaser +1'), keys: ['.', '>'], params: { side: 'chaser', by: 1 } },
      { name: 'chaserDown', label: msg('verb|Correct: Chaser −1'), keys: [','], params: { side: 'chaser', by: -1 } },
    ],
    yieldsKeys: ['>'],
    rejects: ({ round }, { side, by }) => round[STEPS[side]] + by < 0 && notNow(msg('Steps cannot go below zero.')),
    run(state, { side, by }, context) {
      const corrected = amend(state, { [STEPS[side]]: state.round[STEPS[side]] + by });
      return isIn(corrected, 'finalChaser', 'result') ? decide(corrected, context) : corrected;
    },
  }),
  chaseAction({
    id: 'chase.skipRound',
    label: msg('Skip this round'),
    scenes: ['finalTeam', 'finalChaser'],
    keys: ['Enter'],
    momentary: true,
    confirm: { prompt: msg('press again to|skip this round'), gap: 500 },
    describe: ({ round }) => (round.phase === 'finalTeam' ? msg('Skip the team’s round') : msg('Skip: the team wins')),
    run(state, _, context) {
      if (isIn(state, 'finalChaser')) {
        return decide(amend(state, { skipped: true, clock: stop(state.round.clock, context.pressedAt) }), context);
      }
      context.cue('roundIntro');
      return beginChaserRound(state, state.round, state.round.teamSet, context);
    },
  }),
];
