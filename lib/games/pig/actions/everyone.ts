import { z } from 'zod';
import { msg } from '../../../language/words';
import { hold, isLate, isSpent, start } from '../../../timing/countdown';
import { notNow, Refusal } from '../../../refusal';
import { beginRound, isUp, sitDown, type Choice } from '../everyone';
import { pigAction, type PigContext, type Rolling } from '../state';

const nothingYet = ({ clock }: Rolling) => !clock && notNow(msg('Nothing is at stake until the first roll.'));

/** The sender's place, if they may still choose. A real die is in plain view, so time is time even before it is typed. */
function chooser(state: Rolling, { actor, pressedAt }: PigContext): number | Refusal {
  const place = actor.role === 'player' ? state.players.indexOf(actor.id) : -1;
  if (place < 0) return new Refusal('forbidden', msg('You are not in this game.'));
  if (!isUp(state.stances[place])) return notNow(msg('You have already sat down.'));
  const late = state.clock && (isSpent(state.clock) || isLate(state.clock, pressedAt));
  return late ? new Refusal('too-late', msg('Too late: the dice are rolling.')) : place;
}

// One player in a crowd is not a place for undo to stop.
const onePhone = {
  scenes: ['rolling' as const],
  roles: ['player' as const],
  momentary: true,
  minor: () => true,
  blocked: nothingYet,
};

export const everyoneActions = [
  pigAction({
    ...onePhone,
    id: 'pig.sit',
    label: msg('pig|Hold and sit down'),
    run(state, _, context) {
      const place = chooser(state, context);
      if (place instanceof Refusal) return place;
      context.submit('sat' satisfies Choice);
      const sat = sitDown(state, place, context);
      // Only the last to sit changes anything for the others.
      return sat.phase === 'rolling' ? state : sat;
    },
  }),
  pigAction({
    ...onePhone,
    id: 'pig.stand',
    label: msg('Stay standing for the next roll'),
    run(state, _, context) {
      const place = chooser(state, context);
      if (place instanceof Refusal) return place;
      context.submit('stood' satisfies Choice);
      return state;
    },
  }),
  pigAction({
    id: 'pig.sitFor',
    label: msg('pig|Hold for someone'),
    scenes: ['rolling'],
    params: z.strictObject({ player: z.string().max(20) }),
    momentary: true,
    blocked: nothingYet,
    rejects: ({ players, stances }, { player }) =>
      !isUp(stances[players.indexOf(player)]) && notNow(msg('They are not standing.')),
    run: (state, { player }, context) => sitDown(state, state.players.indexOf(player), context),
  }),
  pigAction({
    id: 'pig.toggleClock',
    label: msg('Stop or start the time to hold'),
    scenes: ['rolling'],
    keys: ['t'],
    blocked: (state) =>
      nothingYet(state) || (state.clock !== null && isSpent(state.clock) && notNow(msg('Time is up. Roll again.'))),
    suggest: ({ clock }) => !clock?.running && 'advance',
    describe: ({ clock }) => (clock?.running ? msg('Stop the clock') : msg('Start the clock')),
    run: ({ clock, ...state }, _, { now }) => ({
      ...state,
      clock: clock && (clock.running ? hold(clock, now) : start(clock, now)),
    }),
  }),
  pigAction({
    id: 'pig.nextRound',
    label: msg('Next round'),
    scenes: ['roundOver'],
    keys: ['n', 'Enter'],
    suggest: () => 'advance',
    describe: ({ round }) => msg('On to round {number}', { number: round + 1 }),
    run(state, _, { cue }) {
      cue('begin');
      return beginRound(state, state.round + 1);
    },
  }),
];
