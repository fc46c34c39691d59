import { asIssue } from '../../../params';
import { msg } from '../../../language/words';
import { REPLAY_CLIP } from '../../../engine/game';
import { isClip } from '../../../questions/question';
import { notNow, Refusal } from '../../../refusal';
import { drawAsked, inHand, unrevealedOf } from '../asked';
import { NONE_LEFT } from '../hints';
import { adjustable, clashes, NO_SPEED_IN_A_PUB, RANGES } from '../settings';
import { quizAction, type Quiz } from '../state';
import { close, countingDown, finish, holdingUp, isPub, nextStep, show, showStandings } from '../steps';

const isDry = ({ ranDry }: Quiz) => ranDry && notNow(NONE_LEFT);

export const showActions = [
  quizAction({
    id: 'quiz.next',
    label: msg('Next step: show, open, close or reveal'),
    scenes: ['lineUp', 'reading', 'open', 'marking', 'closed', 'revealed', 'standings'],
    keys: ['Enter', 'n'],
    momentary: true,
    blocked(state, cast) {
      const { length } = holdingUp(state, cast);
      return (
        length > 0 &&
        notNow(
          msg(
            'Mark the {count, plural, one {# doubtful answer} other {# doubtful answers}} first, or take the proposals.',
            { count: length },
          ),
        )
      );
    },
    suggest: () => 'advance',
    describe: (state) => nextStep(state).label,
    run: (state, _, context) => nextStep(state).take(state, context),
  }),
  quizAction({
    id: 'quiz.close',
    label: msg('Close the answers now'),
    scenes: ['open'],
    keys: ['c'],
    momentary: true,
    run: (state, _, context) => close(state, context),
  }),
  quizAction({
    id: 'quiz.back',
    label: msg('Show the question before again'),
    scenes: ['open'],
    keys: ['r'],
    momentary: true,
    blocked: (state) =>
      state.at === state.revealed &&
      notNow(isPub(state) ? msg('No earlier question is open.') : msg('Only a pub round can go back to a question.')),
    run: (state, _, context) => show(state, state.at - 1, context),
  }),
  quizAction({
    id: 'quiz.standings',
    label: msg('Show the round’s standings'),
    scenes: ['revealed'],
    keys: ['l'],
    momentary: true,
    run: (state, _, context) => showStandings(state, context),
  }),
  quizAction({
    id: 'quiz.swap',
    label: msg('Swap this question for another'),
    scenes: ['reading', 'open'],
    keys: ['w'],
    momentary: true,
    blocked: isDry,
    run(state, _, context) {
      const asked = drawAsked(context);
      return asked
        ? show({ ...state, asked: state.asked.with(state.at, asked) }, state.at, context)
        : { ...state, ranDry: true };
    },
  }),
  quizAction({
    id: 'quiz.replayClip',
    label: msg('Play the clip again'),
    scenes: ['reading', 'open', 'closed', 'revealed'],
    keys: ['Shift+p'],
    blocked: (state) => !isClip(inHand(state)?.question.media) && notNow(msg('This question has no clip.')),
    run(state, _, { cue }) {
      cue(REPLAY_CLIP);
      return state;
    },
  }),
  quizAction({
    id: 'quiz.finish',
    label: msg('Finish early, and count the scores'),
    scenes: ['revealed', 'standings'],
    momentary: true,
    blocked: (state) =>
      (state.revealed === state.asked.length && notNow(msg('That was the last question.'))) ||
      (unrevealedOf(state).length > 0 && notNow(msg('Some answers have yet to be revealed.'))),
    run: (state, _, context) => finish(state, context),
  }),
  quizAction({
    id: 'quiz.oneMore',
    label: msg('Ask one more question'),
    scenes: ['over'],
    keys: ['o'],
    momentary: true,
    blocked: (state) =>
      isDry(state) ||
      (state.asked.length >= RANGES.questions.max &&
        notNow(
          msg('A round has up to {most, plural, one {# question} other {# questions}}.', {
            most: RANGES.questions.max,
          }),
        )),
    run(state, _, context) {
      const asked = drawAsked(context);
      return asked
        ? show({ ...state, asked: [...state.asked, asked] }, state.asked.length, context)
        : { ...state, ranDry: true };
    },
  }),
  quizAction({
    id: 'quiz.configure',
    label: msg('Change the round’s settings'),
    params: adjustable
      .partial()
      .refine((change) => Object.keys(change).length > 0, asIssue(msg('Name at least one setting.'))),
    rejects: ({ settings }, change) =>
      clashes({ ...settings, ...change }) && new Refusal('not-allowed', NO_SPEED_IN_A_PUB),
    run(before, change, { now }) {
      const state = { ...before, settings: { ...before.settings, ...change } };
      return state.settings.autoSeconds === before.settings.autoSeconds ? state : countingDown(state, now);
    },
  }),
];
