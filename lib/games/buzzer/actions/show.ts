import { z } from 'zod';
import { asIssue } from '../../../params';
import { msg } from '../../../language/words';
import { notNow, Refusal } from '../../../refusal';
import { ask } from '../questions';
import { RANGES, settingsSchema, within } from '../settings';
import { leadersOf, noSuchSide, sideSchema, standings } from '../sides';
import { buzzerAction, matchIn, type Buzzer, type BuzzerContext, type Match } from '../state';
import { dealIfDue } from '../teams';

const isLast = ({ number, settings }: Match) => number >= settings.questions;

/** Makes this game longer or shorter. The next is as long as the host set it. */
const endingAt = (state: Match, questions: number): Match => ({
  ...state,
  settings: { ...state.settings, questions },
  planned: state.planned ?? state.settings.questions,
});

function finish(state: Match, { cast, cue }: BuzzerContext): Buzzer {
  cue(leadersOf(standings(state, cast)).length > 0 ? 'win' : 'reveal');
  return { ...matchIn(state), phase: 'over', serial: state.serial + 1 };
}

export const showActions = [
  buzzerAction({
    id: 'buzzer.next',
    label: msg('Next question, or the result'),
    scenes: ['lineUp', 'revealed'],
    keys: ['Enter', 'n'],
    momentary: true,
    suggest: () => 'advance',
    describe: (state) =>
      isLast(state) ? msg('Show the result') : msg('Show question {number}', { number: state.number + 1 }),
    run: (state, _, context) => (isLast(state) ? finish(state, context) : ask(state, state.number + 1, context)),
  }),
  buzzerAction({
    id: 'buzzer.finish',
    label: msg('Finish early, and count the scores'),
    scenes: ['revealed'],
    momentary: true,
    blocked: (state) => isLast(state) && notNow(msg('That was the last question.')),
    run: (state, _, context) => finish(endingAt(state, state.number), context),
  }),
  buzzerAction({
    id: 'buzzer.oneMore',
    label: msg('Ask one more question'),
    scenes: ['over'],
    keys: ['o'],
    blocked: ({ number }) =>
      number >= RANGES.questions.max &&
      notNow(msg('A round has up to {number, plural, one {# question} other {# questions}}.', { number })),
    run: (state, _, context) => ask(endingAt(state, state.number + 1), state.number + 1, context),
  }),
  buzzerAction({
    id: 'buzzer.again',
    label: msg('Play again'),
    scenes: ['over'],
    keys: ['Shift+n'],
    run(state, _, { startOver, cue }) {
      startOver();
      cue('begin');
      const settings = { ...state.settings, questions: state.planned ?? state.settings.questions };
      const scores = state.scores.map(() => 0);
      return { ...state, phase: 'lineUp', settings, scores, number: 0, planned: null, serial: 0 };
    },
  }),
  buzzerAction({
    id: 'buzzer.setScore',
    label: msg('Change a score'),
    params: z.strictObject({ side: sideSchema, score: within(RANGES.score) }),
    rejects: (state, { side }, _, cast) => noSuchSide(state, side, cast),
    run: (state, { side, score }) => ({ ...state, scores: state.scores.with(side, score) }),
  }),
  buzzerAction({
    id: 'buzzer.configure',
    label: msg('Change the round’s settings'),
    params: settingsSchema
      .partial()
      .refine((change) => Object.keys(change).length > 0, asIssue(msg('Name at least one setting.'))),
    rejects: ({ number }, { questions = number }) =>
      questions < number && new Refusal('not-allowed', msg('The round is already at question {number}.', { number })),
    run(state, change, { cast }) {
      const planned = change.questions === undefined ? state.planned : null;
      return dealIfDue({ ...state, settings: { ...state.settings, ...change }, planned }, cast.isHere);
    },
  }),
];
