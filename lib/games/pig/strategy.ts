import type { BotLevel } from '../../engine/bot-levels';
import type { Random } from '../../random';
import type { Settings } from './settings';
import { weigh, type Position, type Solution } from './solver';

// When to hold. Bots and the console's suggestions both ask here.

/** With one die, the turn score at which a roll stops paying on average. */
const BREAK_EVEN = 20;

/** An opponent this close to the goal is likely to get there before a cautious player's next turn is banked. */
const WITHIN_REACH = 22;

const EASY_HOLD_CHANCE = 0.3;

/** Of 36 throws of two dice, 25 gain 200 between them, 11 lose the turn score, and one of those loses the total. */
const breakEven = (dice: number, score: number) => (dice === 1 ? BREAK_EVEN : (200 - score) / 11);

export function shouldHold(
  position: Position,
  { goal, dice }: Pick<Settings, 'goal' | 'dice'>,
  solution?: Solution,
): boolean {
  const { score, opponent, turnScore } = position;
  if (turnScore === 0) return false;
  if (score + turnScore >= goal) return true;
  if (!solution) return turnScore >= breakEven(dice, score) && goal - opponent > WITHIN_REACH;
  const { roll, hold } = weigh(solution, position);
  return hold > roll;
}

/** When everyone plays there is no goal, but in the last round only first place is worth holding for. */
export function shouldSit({ score, opponent, turnScore }: Position, dice: number, lastRound: boolean): boolean {
  return turnScore >= breakEven(dice, score) && (!lastRound || score + turnScore > opponent);
}

/** `best` is what `hard` would do. */
export function botHolds(level: BotLevel, turnScore: number, best: boolean, random: Random): boolean {
  if (level === 'hard' || turnScore === 0) return best;
  return level === 'normal' ? turnScore >= BREAK_EVEN : random() < EASY_HOLD_CHANCE;
}
