import { z } from 'zod';
import { msg, type Words } from '../../../language/words';
import type { Cast } from '../../../engine/game';
import { kindOf, SHORT_ANSWER_LENGTH } from '../../../questions/question';
import { notNow, Refusal } from '../../../refusal';
import { changeAsked, numberOf } from '../asked';
import { checksOf, groupsOf, idOf, keyOf, withMarks, type Unmarked } from '../groups';
import { MARKS, quizAction, type Mark, type Quiz } from '../state';
import { afterMarking, holdingUp } from '../steps';
import { findShown, questionNumber, refusalIn } from './find';

/** More would not be read from the back row. */
export const MAX_PICKED = 6;

const nothingToCheck = (state: Quiz, cast: Cast) =>
  checksOf(state, cast).length === 0 && notNow(msg('No answer is waiting for a mark.'));

const byId = z.strictObject({ question: questionNumber, group: z.string().max(20).optional() });

/** Left out, the first that waits for a look. */
function findGroup(state: Quiz, { question, group: id }: z.infer<typeof byId>, cast: Cast): Unmarked | Refusal {
  if (id === undefined) return checksOf(state, cast)[0] ?? notNow(msg('No answer is waiting for a mark.'));
  const asked = findShown(state, question);
  if (asked instanceof Refusal) return asked;
  const group = groupsOf(state, asked, cast).find(({ members }) => members.some(({ given }) => idOf(given) === id));
  return group ? { asked, group } : new Refusal('too-late', msg('That answer has just been changed.'));
}

const verdict = (mark: Mark, label: Words, keys: string[]) =>
  quizAction({
    id: `quiz.${mark}`,
    label,
    keys,
    params: byId,
    // Naming the group keeps a verdict from falling on an answer that has arrived since.
    propose(state, cast) {
      const [first] = checksOf(state, cast);
      return first ? { question: numberOf(state, first.asked), group: first.group.id } : {};
    },
    rejects: (state, params, _, cast) => refusalIn(findGroup(state, params, cast)),
    run(state, params, context) {
      const found = findGroup(state, params, context.cast);
      if (found instanceof Refusal) return found;
      return afterMarking(withMarks(state, found.asked, [{ answer: found.group.answer, mark }], context.cast), context);
    },
  });

const byWords = {
  question: questionNumber,
  answer: z
    .string()
    .min(1)
    .max(2 * SHORT_ANSWER_LENGTH),
};

function findTyped(state: Quiz, number: number | undefined) {
  const asked = findShown(state, number);
  const typed = asked instanceof Refusal || kindOf(asked.question) === 'typed';
  return typed ? asked : new Refusal('not-allowed', msg('That is for a question with typed answers.'));
}

function asProposed(state: Quiz, checks: Unmarked[], cast: Cast): Quiz {
  return state.asked.reduce((now, asked) => {
    const own = checks.filter((one) => one.asked === asked);
    const marks = own.map(({ group }) => ({ answer: group.answer, mark: group.doubt?.proposal ?? null }));
    return marks.length > 0 ? withMarks(now, asked, marks, cast) : now;
  }, state);
}

/** Left out, the question of the first that waits for a look. */
function checksFor(state: Quiz, question: number | undefined, cast: Cast): Unmarked[] {
  const checks = checksOf(state, cast);
  const wanted = question === undefined ? checks[0]?.asked : state.asked[question - 1];
  return checks.filter(({ asked }) => asked === wanted);
}

export const markingActions = [
  quizAction({
    id: 'quiz.takeQuestion',
    label: msg('Mark one question’s doubtful answers as proposed'),
    keys: ['q'],
    params: z.strictObject({ question: questionNumber }),
    blocked: nothingToCheck,
    propose(state, cast) {
      const [first] = checksOf(state, cast);
      return first ? { question: numberOf(state, first.asked) } : {};
    },
    rejects: (state, { question }, _, cast) =>
      checksFor(state, question, cast).length === 0 && notNow(msg('No answer to that question is waiting for a mark.')),
    suggest: ({ phase }) => phase === 'marking' && 'judge',
    describe: (_, { question }) => (question ? msg('Take the proposals for question {question}', { question }) : ''),
    run: (state, { question }, context) =>
      afterMarking(asProposed(state, checksFor(state, question, context.cast), context.cast), context),
  }),
  quizAction({
    id: 'quiz.takeProposals',
    label: msg('Mark every doubtful answer as proposed'),
    keys: ['a'],
    momentary: true,
    blocked: nothingToCheck,
    suggest: (state, _, cast) => (state.phase === 'marking' || holdingUp(state, cast).length > 0) && 'judge',
    describe: (state, _, cast) =>
      msg('{count, plural, one {Take the proposal} other {Take the # proposals}}', {
        count: checksOf(state, cast).length,
      }),
    run: (state, _, context) => afterMarking(asProposed(state, checksOf(state, context.cast), context.cast), context),
  }),
  verdict('right', msg('Mark it right'), ['ArrowRight']),
  verdict('half', msg('Give it half'), ['h']),
  verdict('wrong', msg('Mark it wrong'), ['ArrowLeft']),
  quizAction({
    id: 'quiz.mark',
    label: msg('Change a mark'),
    params: z.strictObject({ ...byWords, mark: z.enum(MARKS).nullable() }),
    run(state, { question, answer, mark }, context) {
      const asked = findTyped(state, question);
      return asked instanceof Refusal
        ? asked
        : afterMarking(withMarks(state, asked, [{ answer, mark }], context.cast), context);
    },
  }),
  quizAction({
    id: 'quiz.pick',
    label: msg('Show a typed answer to the room, or take it down'),
    params: z.strictObject({ ...byWords, on: z.boolean() }),
    run(state, { question, answer, on }, { cast }) {
      const asked = findTyped(state, question);
      if (asked instanceof Refusal) return asked;
      const others = asked.picked.filter((one) => keyOf(asked, one, cast) !== keyOf(asked, answer, cast));
      if (on && others.length >= MAX_PICKED)
        return notNow(
          msg('The display has room for {most, plural, one {# answer} other {# answers}}.', { most: MAX_PICKED }),
        );
      return changeAsked(state, asked, { picked: on ? [...others, answer] : others });
    },
  }),
  quizAction({
    id: 'quiz.void',
    label: msg('Void the question, or count it again'),
    keys: ['Delete'],
    params: z.strictObject({ question: questionNumber, on: z.boolean().optional() }),
    momentary: true,
    // With the switch named, a second press cannot put it back.
    propose: ({ asked, at }) => ({ on: !asked[at]?.voided }),
    rejects: (state, { question }) =>
      state.phase === 'marking' && question === undefined
        ? notNow(msg('The whole round is being marked. To void a question, click it in the report.'))
        : refusalIn(findShown(state, question)),
    describe: (_, { on }) => (on ? msg('Void this question') : msg('Count this question again')),
    run(state, { question, on }, context) {
      const asked = findShown(state, question);
      if (asked instanceof Refusal) return asked;
      return afterMarking(changeAsked(state, asked, { voided: on ?? !asked.voided }), context);
    },
  }),
];
