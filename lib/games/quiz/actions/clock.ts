import { msg } from '../../../language/words';
import { notNow } from '../../../refusal';
import { adjust, isSpent, start, stop } from '../../../timing/countdown';
import { seconds } from '../../../timing/time';
import { changeAsked, inHand } from '../asked';
import { quizAction, type Quiz } from '../state';

const MORE = seconds(10);

const noClock = ({ clock }: Quiz) => clock === null && notNow(msg('No clock is running.'));

export const clockActions = [
  quizAction({
    id: 'quiz.toggleClock',
    label: msg('Hold the clock, or let it run'),
    scenes: ['reading', 'open', 'marking', 'closed', 'revealed', 'standings'],
    keys: [' '],
    blocked: (state) => noClock(state) || (state.clock !== null && isSpent(state.clock) && notNow(msg('Time is up.'))),
    suggest: ({ phase, clock }) => phase === 'open' && !clock?.running && 'advance',
    describe: ({ phase, clock }) => {
      if (phase === 'open') return clock?.running ? msg('Hold the clock') : msg('Start the clock');
      return clock?.running ? msg('Hold the countdown') : msg('Start the countdown');
    },
    run: (state, _, { pressedAt }) => ({
      ...state,
      clock: state.clock && (state.clock.running ? stop : start)(state.clock, pressedAt),
    }),
  }),
  quizAction({
    id: 'quiz.addTime',
    label: msg('Add 10 s'),
    scenes: ['open'],
    keys: ['+', '='],
    momentary: true,
    repeats: () => true,
    blocked: noClock,
    run(state, _, { now }) {
      const asked = inHand(state);
      if (!asked || !state.clock) return state;
      // The whole clock grows, so that a later answer never beats an earlier one on speed.
      const allowed = state.clock.length + MORE;
      const clock = { ...adjust(state.clock, MORE, now), length: allowed };
      return { ...changeAsked(state, asked, { allowed }), clock };
    },
  }),
];
