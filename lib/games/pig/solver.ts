/** Two players and one die, from the side of whoever is about to act. */
export interface Position {
  score: number;
  opponent: number;
  turnScore: number;
}

/** The chance of winning from every position, when both sides play their best. */
export interface Solution {
  goal: number;
  chances: Float64Array;
}

/** Far below anything that is shown, and above the noise of the arithmetic. */
const SETTLED = 1e-13;

const PAIRS_PER_SLICE = 8;

// A score has `goal - score` turn scores short of the goal, for each of the opponent's scores.
function indexOf(goal: number, score: number, opponent: number): number {
  return goal * (score * goal - (score * (score - 1)) / 2) + opponent * (goal - score);
}

/** Fills in one turn from its end back to its start. Gives the chance at its start. */
function sweep({ goal, chances }: Solution, score: number, opponent: number): number {
  const start = indexOf(goal, score, opponent);
  const afterBust = 1 - (chances[indexOf(goal, opponent, score)] ?? 0);
  const short = goal - score;
  for (let turnScore = short - 1; turnScore >= 0; turnScore--) {
    let sum = afterBust;
    for (let next = turnScore + 2; next <= turnScore + 6; next++)
      sum += next < short ? (chances[start + next] ?? 0) : 1;
    const ifHold = turnScore > 0 ? 1 - (chances[indexOf(goal, opponent, score + turnScore)] ?? 0) : 0;
    chances[start + turnScore] = Math.max(sum / 6, ifHold);
  }
  return chances[start] ?? 0;
}

/**
 * Value iteration. Holding only ever raises the sum of the scores, so taken from the highest sum down, a pair of
 * scores depends on nothing unsolved but its own mirror image, which a bust leads to.
 */
export function* solve(goal: number): Generator<void, Solution> {
  const solution = { goal, chances: new Float64Array(indexOf(goal, goal, 0)) };
  let pairs = 0;
  for (let sum = 2 * (goal - 1); sum >= 0; sum--) {
    for (let score = Math.max(0, sum - goal + 1); score <= sum / 2; score++) {
      for (let before = -1, now = 0; Math.abs(now - before) > SETTLED;) {
        before = now;
        now = sweep(solution, score, sum - score);
        sweep(solution, sum - score, score);
      }
      if (++pairs % PAIRS_PER_SLICE === 0) yield;
    }
  }
  return solution;
}

export function chanceOf({ goal, chances }: Solution, { score, opponent, turnScore }: Position): number {
  return score + turnScore >= goal ? 1 : (chances[indexOf(goal, score, opponent) + turnScore] ?? 0);
}

/** The chance of winning after each choice. */
export function weigh(solution: Solution, { score, opponent, turnScore }: Position): { roll: number; hold: number } {
  const passed = (banked: number) =>
    banked >= solution.goal ? 1 : 1 - chanceOf(solution, { score: opponent, opponent: banked, turnScore: 0 });
  const safe = [2, 3, 4, 5, 6].map((face) => chanceOf(solution, { score, opponent, turnScore: turnScore + face }));
  return { roll: safe.reduce((sum, chance) => sum + chance, passed(score)) / 6, hold: passed(score + turnScore) };
}
