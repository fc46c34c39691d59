import { z } from 'zod';
import { asIssue } from '../../params';
import { msg, type Words } from '../../language/words';
import { isSpent } from '../../timing/countdown';
import { stoppedCountdown as clock } from '../../timing/schema';
import { questionSchema } from '../../questions/schema';
import type { PersonId } from '../../engine/action';
import { HOME, LETTERS, OFF_BOARD, SIDES } from './board';
import { entrySchema } from './ceremony';
import { money, settingsSchema } from './settings';
import type { Chase, HeadToHead } from './state';

const count = z.int().min(0).max(1_000_000);
const steps = z.int().min(0).max(1000);
const letter = z.enum(LETTERS);
const question = questionSchema.nullable();
const questions = z.strictObject({ current: question, next: question });
const offers = z.strictObject({ high: money, middle: money.min(0), low: money });

const answer = z.discriminatedUnion('by', [
  z.strictObject({ by: z.literal('phone'), letter }),
  z.strictObject({ by: z.literal('operator'), letter: letter.nullable() }),
  z.strictObject({ by: z.literal('computer'), off: z.int().min(0).max(2) }),
  z.strictObject({ by: z.literal('forfeit') }),
]);

const bothSides = <T extends z.ZodType>(each: T) => z.strictObject({ contestant: each, chaser: each });

const asked = { question, correct: letter.nullable() };

const turn = z.discriminatedUnion('stage', [
  z.strictObject({ ...asked, stage: z.literal('waiting') }),
  z.strictObject({ ...asked, stage: z.literal('question') }),
  z.strictObject({ ...asked, stage: z.literal('locking'), answers: bothSides(answer.nullable()), clock }),
  z.strictObject({
    ...asked,
    stage: z.literal('revealing'),
    answers: bothSides(answer),
    revealed: z.array(z.enum(['contestant', 'correct', 'chaser'])).max(3),
  }),
]);

// A file holds only those with a seat, and so nothing of the audience.
const poll = z.strictObject({ votes: z.literal(''), closed: z.boolean() });
const none = z.array(z.never());
const audience = z.strictObject({ right: none, from: none, chaser: none });

function boardFault({ steps, turn, poll }: HeadToHead): Words | false {
  if (steps.contestant < 0 || steps.chaser > steps.contestant) return msg('The Chaser is past the contestant.');
  if (turn.question && turn.question.options?.length !== LETTERS.length)
    return msg('The question needs three options.');
  if (
    turn.question &&
    turn.question.options?.indexOf(turn.question.answer) !== LETTERS.findIndex((one) => one === turn.correct)
  ) {
    return msg('The right letter is not the question’s answer.');
  }
  if (turn.stage === 'revealing' && turn.revealed.length > 0 && !poll.closed) return msg('Voting should be over.');
  const stuck =
    turn.stage === 'locking' && (isSpent(turn.clock) || Boolean(turn.answers.contestant && turn.answers.chaser));
  return stuck && msg('Locking in should be over.');
}

function faultIn({ contestants, round }: Chase): Words | false {
  const isContestant = (id: PersonId) => contestants.some((one) => one.id === id);
  if ('contestant' in round) {
    if (!isContestant(round.contestant)) return msg('The round belongs to someone who is not a contestant.');
    return round.phase === 'headToHead' && boardFault(round);
  }
  const { finalists } = round;
  if (!finalists.every(isContestant) || new Set(finalists).size < finalists.length)
    return msg('The finalists are not the contestants.');
  if (finalists.length === 0 && !(round.phase === 'finalSetup' && round.lastChance))
    return msg('The final has no finalist.');
  if (round.phase === 'finalTeam')
    return round.race.winner !== null && !finalists.includes(round.race.winner) && msg('Only a finalist can buzz.');
  if (round.phase === 'finalSetup') return false;
  const winner =
    round.chaserSteps >= round.teamSteps ? 'chaser' : round.skipped || isSpent(round.clock) ? 'team' : null;
  return (
    winner !== (round.phase === 'result' ? round.winner : null) &&
    msg('The result does not follow from the steps and the clock.')
  );
}

function state(person: z.ZodType<PersonId, string>): z.ZodType<Chase> {
  const final = {
    finalists: z.array(person),
    lastChance: z.boolean(),
    pot: z.int().min(0),
    headStart: steps,
    teamSteps: steps,
    chaserSteps: steps,
  };
  const timed = { ...final, teamSet: z.enum(['A', 'B']), clock, questions };
  const chased = {
    ...timed,
    offered: z.boolean(),
    answered: z.strictObject({ question }).nullable(),
    gained: steps,
    skipped: z.boolean(),
  };
  const race = z.union([
    z.strictObject({ winner: z.null(), presses: z.array(z.never()) }),
    z.strictObject({ winner: person }),
  ]);
  const round = z.discriminatedUnion('phase', [
    z.strictObject({ phase: z.literal('cashBuilder'), contestant: person, clock, answers: count, questions }),
    z.strictObject({ phase: z.literal('offers'), contestant: person, offers, shown: z.boolean() }),
    z.strictObject({
      phase: z.literal('headToHead'),
      contestant: person,
      offers,
      amount: money,
      steps: bothSides(z.int().min(OFF_BOARD).max(HOME)),
      turn,
      poll,
      earned: z.array(z.enum(SIDES)).max(2),
      audienceBefore: audience,
    }),
    z.strictObject({ ...final, phase: z.literal('finalSetup') }),
    z.strictObject({ ...timed, phase: z.literal('finalTeam'), race }),
    z.strictObject({ ...chased, phase: z.literal('finalChaser') }),
    z.strictObject({ ...chased, phase: z.literal('result'), winner: z.enum(['team', 'chaser']) }),
  ]);
  const contestant = z.strictObject({
    id: person,
    result: z.strictObject({ home: z.boolean(), amount: money }).nullable(),
  });
  return z
    .strictObject({
      settings: settingsSchema,
      chaser: person,
      contestants: z.array(contestant).max(4),
      round,
      audience,
      dither: z.number().min(0).max(1),
      serial: count,
    })
    .superRefine((parsed, context) => {
      const fault = faultIn(parsed);
      if (fault) context.addIssue(asIssue(fault));
    });
}

export const saved = {
  state,
  entry: () => entrySchema,
  seats: ({ contestants, chaser }: Chase) => ({ contestant: contestants.map(({ id }) => id), chaser: [chaser] }),
};
