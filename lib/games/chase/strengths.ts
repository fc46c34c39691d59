import type { Duration } from '../../timing/time';
import type { Money } from '../../money';
import type { Difficulty, Question } from '../../questions/question';
import type { Random } from '../../random';
import type { BotLevel } from '../../engine/bot-levels';
import type { Offer } from './board';
import type { Settings } from './settings';
import type { Answer } from './state';

// What makes one computer Chaser stronger than another.

type Range = readonly [least: number, most: number];

interface Strength {
  /** The share of medium questions that it knows. */
  knows: number;
  /** Beats of the bots' pace before it locks in first. */
  lockIn: Range;
  /** Over a Final Chase question, once the room has had time to read it. */
  thinks: Range;
  /** Multiples of the cash built. The surer it is of a catch, the more it tempts and the less safety is worth. */
  high: Range;
  low: Range;
}

const STRENGTHS: Record<BotLevel, Strength> = {
  easy: { knows: 0.62, lockIn: [5, 8], thinks: [1000, 2600], high: [2, 3], low: [0.5, 0.75] },
  normal: { knows: 0.76, lockIn: [4, 7], thinks: [700, 2100], high: [3, 5], low: [0.2, 0.5] },
  hard: { knows: 0.88, lockIn: [3, 6], thinks: [500, 1500], high: [4, 8], low: [-0.25, 0.25] },
};

/** Scales the share that it does not know. */
const MISSES: Record<Difficulty, number> = { easy: 0.6, medium: 1, hard: 1.5 };

/** Beats before it locks in second. */
const FOLLOWS: Range = [0.6, 2];

const READING_A_CHARACTER: Duration = 40;
const LOOKING_OR_LISTENING: Duration = 2500;

/** With the pack used up, this long a question is being read aloud. */
const USUAL_LENGTH = 55;

export const ANSWER_SHOWN: Duration = 1400;

/** So that a poor Cash Builder still gets a tempting offer. */
const LEAST_ANSWERS = 3;

const within = ([least, most]: Range, share: number) => least + (most - least) * share;

export const knows = (level: BotLevel, question: Question | null, random: Random): boolean =>
  random() >= (1 - STRENGTHS[level].knows) * MISSES[question?.difficulty ?? 'medium'];

/** What it does not know, it guesses. */
export const chooseAnswer = (level: BotLevel, question: Question | null, random: Random): Answer => ({
  by: 'computer',
  off: knows(level, question, random) ? 0 : Math.floor(random() * 3),
});

export const lockInBeats = (level: BotLevel, second: boolean, dither: number): number =>
  within(second ? FOLLOWS : STRENGTHS[level].lockIn, dither);

export function answerTime(level: BotLevel, question: Question | null, dither: number): Duration {
  const reading = (question?.text.length ?? USUAL_LENGTH) * READING_A_CHARACTER;
  return Math.round(reading + (question?.media ? LOOKING_OR_LISTENING : 0) + within(STRENGTHS[level].thinks, dither));
}

/** In whole answers' worth. A minus offer is made only when the pot has that much to lose. */
export function chooseOffers(
  level: BotLevel,
  { cash, pot }: { cash: Money; pot: Money },
  { perAnswer }: Settings,
  random: Random,
): Record<Offer, Money> {
  const { high, low } = STRENGTHS[level];
  const answers = cash / perAnswer;
  const higher = Math.ceil(Math.max(LEAST_ANSWERS, answers) * within(high, random()));
  const lower = Math.max(-Math.floor(pot / perAnswer), Math.floor(answers * within(low, random())));
  // Adding 0 turns -0 into the 0 that JSON would make of it.
  return { high: higher * perAnswer, middle: cash, low: lower * perAnswer + 0 };
}
