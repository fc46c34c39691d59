import { msg } from '../../../language/words';
import { adjust, countdown, isSpent, start, stop, type Countdown } from '../../../timing/countdown';
import { seconds } from '../../../timing/time';
import { notNow } from '../../../refusal';
import { clockLength, clockOf, setClock } from '../clock';
import { chaseAction, type ChaseContext } from '../context';
import { nextChaserQuestion } from '../final';
import { isIn, type Chase } from '../state';

const TIMED = ['cashBuilder', 'headToHead', 'finalTeam', 'finalChaser'] as const;

const noClock = (state: Chase) => !clockOf(state) && notNow(msg('The lock-in clock runs only once the answers show.'));

function changeClock(state: Chase, context: ChaseContext, change: (clock: Countdown) => Countdown): Chase {
  const clock = clockOf(state);
  return clock ? setClock(state, change(clock), context) : state;
}

function startOrStop(state: Chase, _: object, context: ChaseContext): Chase {
  const running = clockOf(state)?.running;
  context.cue(running ? 'clockStop' : 'clockStart');
  // A question that was offered to the team stays up until the restart.
  const ready = isIn(state, 'finalChaser') && state.round.offered ? nextChaserQuestion(state, context) : state;
  return changeClock(ready, context, (clock) => (running ? stop : start)(clock, context.pressedAt));
}

const timeIsUp = (state: Chase) => {
  const clock = clockOf(state);
  return clock !== null && isSpent(clock) && notNow(msg('Time is up.'));
};

export const clockActions = [
  chaseAction({
    id: 'chase.toggleClock',
    label: msg('Start or stop the clock'),
    scenes: ['cashBuilder', 'finalTeam', 'finalChaser'],
    keys: [' '],
    blocked: timeIsUp,
    // Going on from a question that the team was offered says that they did not know it.
    suggest: ({ round }) =>
      !round.clock.running && (round.phase === 'finalChaser' && round.offered ? 'judge' : 'advance'),
    describe: ({ round }) => (round.clock.running ? msg('Stop the clock') : msg('Start the clock')),
    run: startOrStop,
  }),
  chaseAction({
    id: 'chase.toggleLockClock',
    label: msg('Start or stop the lock-in clock'),
    scenes: ['headToHead'],
    keys: ['t'],
    momentary: true,
    blocked: noClock,
    suggest: (state) => !clockOf(state)?.running && 'advance',
    describe: (state) => (clockOf(state)?.running ? msg('Stop the clock') : msg('Start the clock')),
    run: startOrStop,
  }),
  chaseAction({
    id: 'chase.addTime',
    label: msg('Add 10 s'),
    repeats: () => true,
    scenes: TIMED,
    keys: ['+', '='],
    blocked: noClock,
    run: (state, _, context) => changeClock(state, context, (clock) => adjust(clock, seconds(10), context.now)),
  }),
  chaseAction({
    id: 'chase.removeTime',
    label: msg('Remove 10 s'),
    repeats: () => true,
    scenes: TIMED,
    keys: ['-'],
    blocked: (state) => noClock(state) || timeIsUp(state),
    run: (state, _, context) => changeClock(state, context, (clock) => adjust(clock, seconds(-10), context.now)),
  }),
  chaseAction({
    id: 'chase.resetClock',
    label: msg('Reset the clock'),
    scenes: TIMED,
    keys: ['r'],
    blocked: noClock,
    run: (state, _, context) => setClock(state, countdown(clockLength(state)), context),
  }),
];
