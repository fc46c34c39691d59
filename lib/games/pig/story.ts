import type { Cast } from '../../engine/game';
import { chanceOf, weigh } from './solver';
import { takesTurns, type Pig } from './state';
import type { Decision } from './turns';
import { solutionFor } from './views';

/** Below this, two choices are equally good and differ by rounding alone. */
const NO_COST = 1e-9;

/** The first seat's chance before each choice of a duel and at its end, and the choice that gave most away. */
export function story(state: Pig, history: unknown[], cast: Cast) {
  const solution = solutionFor(state, cast);
  if (!solution || !takesTurns(state)) return null;
  const decisions = history as Decision[];
  const chances = decisions.map((decision) =>
    decision.by === 0 ? chanceOf(solution, decision) : 1 - chanceOf(solution, decision),
  );
  const costs = decisions.map((decision) => {
    const { roll, hold } = weigh(solution, decision);
    return decision.turnScore === 0 ? 0 : Math.max(roll, hold) - (decision.held ? hold : roll);
  });
  const cost = costs.reduce((most, one) => Math.max(most, one), 0);
  const at = costs.indexOf(cost);
  const costliest = decisions[at];
  return {
    chances: [...chances, state.current === 0 ? 1 : 0],
    costliest: costliest && cost > NO_COST ? { ...costliest, at, cost } : null,
  };
}

export type PigStory = NonNullable<ReturnType<typeof story>>;
