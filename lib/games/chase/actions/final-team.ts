import { z } from 'zod';
import { msg, type Words } from '../../../language/words';
import { enterRace, hasPressed, openRace } from '../../../timing/race';
import { isLate, isSpent, type Countdown } from '../../../timing/countdown';
import { notNow, Refusal } from '../../../refusal';
import { chaseAction, type ChaseContext } from '../context';
import { nextQuestion } from '../quick-fire';
import { beginTeamRound } from '../rounds';
import { amend, moveOn, type ChaseIn } from '../state';

type TeamRound = ChaseIn<'finalTeam'>;

const place = z.strictObject({ place: z.int().min(1).max(4) });

const places = (label: (place: number) => Words) =>
  [1, 2, 3, 4].map((place) => ({ name: String(place), label: label(place), keys: [String(place)], params: { place } }));

export function clockStopped({ round }: { round: { clock: Countdown } }): Refusal | false {
  if (isSpent(round.clock)) return notNow(msg('Time is up. Correct the steps to count a last-second answer.'));
  return !round.clock.running && notNow(msg('That counts only while the clock runs.'));
}

export const afterTime = (clock: Countdown, { pressedAt }: ChaseContext): Refusal | false =>
  isLate(clock, pressedAt) && new Refusal('too-late', msg('Too late: the clock had run out.'));

function askNext(state: TeamRound, context: ChaseContext): TeamRound {
  const questions = nextQuestion(state.round.questions, context, state.round.teamSet);
  return moveOn(state, { ...state.round, questions, race: openRace });
}

function noBuzzing(state: TeamRound): Refusal | false {
  if (state.round.finalists.length < 2) return notNow(msg('A finalist who plays alone has no need to buzz.'));
  if (!state.round.clock.running) return notNow(msg('Buzzers work only while the clock runs.'));
  return state.round.race.winner !== null && new Refusal('too-late', msg('Someone has already buzzed.'));
}

export const finalTeamActions = [
  chaseAction({
    id: 'chase.nominate',
    label: msg('Name who plays for a team that was all caught'),
    scenes: ['finalSetup'],
    params: place,
    variants: places((seat) => msg('All were caught: contestant {number} plays', { number: seat })),
    blocked: ({ round }) => !round.lastChance && notNow(msg('Someone is through, so nobody has to be named.')),
    rejects: ({ contestants }, { place }) =>
      !contestants[place - 1] && notNow(msg('There is no contestant {number}.', { number: place })),
    suggest: ({ round }) => round.finalists.length === 0 && 'judge',
    describe: ({ contestants }, { place }, cast) =>
      msg('{name} plays', { name: cast.name(contestants[place - 1]?.id ?? '') }),
    run: (state, { place }) =>
      amend(state, { finalists: state.contestants.slice(place - 1, place).map(({ id }) => id) }),
  }),
  chaseAction({
    id: 'chase.pickSet',
    label: msg('Pick the team’s question set'),
    scenes: ['finalSetup'],
    params: z.strictObject({ set: z.enum(['A', 'B']) }),
    variants: [
      { name: 'A', label: msg('The team picks set A'), keys: ['a'], params: { set: 'A' } },
      { name: 'B', label: msg('The team picks set B'), keys: ['b'], params: { set: 'B' } },
    ],
    blocked: ({ round }) => round.finalists.length === 0 && notNow(msg('The team has to name who plays first.')),
    suggest: () => 'judge',
    run(state, { set }, context) {
      context.cue('offerTaken');
      // Corrections made so far belong to the start that a reset goes back to.
      return beginTeamRound(state, { ...state.round, headStart: state.round.teamSteps }, set, context);
    },
  }),
  chaseAction({
    id: 'chase.teamStep',
    label: msg('Right: a step for the team'),
    repeats: () => true,
    scenes: ['finalTeam'],
    keys: ['ArrowRight'],
    blocked: clockStopped,
    suggest: () => 'judge',
    run(state, _, context) {
      context.cue('teamStep');
      return (
        afterTime(state.round.clock, context) ||
        askNext(amend(state, { teamSteps: state.round.teamSteps + 1 }), context)
      );
    },
  }),
  chaseAction({
    id: 'chase.teamPass',
    label: msg('Wrong or pass'),
    repeats: () => true,
    scenes: ['finalTeam'],
    keys: ['ArrowDown'],
    blocked: ({ round }) => isSpent(round.clock) && notNow(msg('Time is up, so there is no next question.')),
    suggest: ({ round }) => round.clock.running && 'judge',
    run(state, _, context) {
      context.cue('pass');
      return askNext(state, context);
    },
  }),
  chaseAction({
    id: 'chase.removeTeamStep',
    label: msg('Remove a step'),
    repeats: () => true,
    scenes: ['finalTeam'],
    keys: ['ArrowLeft'],
    blocked: ({ round }) => round.teamSteps === 0 && notNow(msg('The team has no step to remove.')),
    run(state, _, { cue }) {
      cue('cashRemoved');
      return amend(state, { teamSteps: state.round.teamSteps - 1 });
    },
  }),
  chaseAction({
    id: 'chase.buzz',
    label: msg('verb|Buzz'),
    scenes: ['finalTeam'],
    roles: ['player'],
    momentary: true,
    blocked: noBuzzing,
    run(state, _, context) {
      const { finalists, race, clock } = state.round;
      const by = finalists.find((id) => context.actor.role === 'player' && context.actor.id === id);
      if (!by) return new Refusal('forbidden', msg('Only finalists can buzz.'));
      if (hasPressed(race, by)) return notNow(msg('You have already buzzed.'));
      const entered = enterRace(race, { by, at: context.pressedAt }, finalists.length);
      if (entered.winner) context.cue('buzz');
      return afterTime(clock, context) || amend(state, { race: entered });
    },
    // The first press is the move. Its rivals, milliseconds behind, are part of it.
    minor: ({ round }) => round.race.winner === null && round.race.presses.length > 0,
  }),
  chaseAction({
    id: 'chase.buzzFor',
    label: msg('Buzz for a finalist'),
    repeats: () => true,
    scenes: ['finalTeam'],
    params: place,
    variants: places((number) => msg('Finalist {number} buzzes', { number })),
    momentary: true,
    blocked: noBuzzing,
    rejects: ({ round }, { place }) =>
      !round.finalists[place - 1] && notNow(msg('There is no finalist {number}.', { number: place })),
    describe: ({ round }, { place }, cast) =>
      msg('{name} buzzes', { name: cast.name(round.finalists[place - 1] ?? '') }),
    run(state, { place }, context) {
      const by = state.round.finalists[place - 1] ?? '';
      context.cue('buzz');
      return (
        afterTime(state.round.clock, context) ||
        amend(state, { race: enterRace(state.round.race, { by, at: context.pressedAt }, 1) })
      );
    },
  }),
];
