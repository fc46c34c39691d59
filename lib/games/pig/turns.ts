import type { PersonId } from '../../engine/action';
import type { Settings } from './settings';
import type { Position } from './solver';
import { fateOf, isDuel, pipsOf, type PigContext, type Turns } from './state';

// Pig as it is played round a table.

/** What the history keeps of each choice in a duel. */
export interface Decision extends Position {
  by: number;
  held: boolean;
}

export function beginTurns(settings: Settings, players: PersonId[], starter: number): Turns {
  const blank = { totals: players.map(() => 0), turnScore: 0, dice: [], throws: 0, typed: null, serial: 0 };
  return { ...blank, phase: 'turn', settings, players, starter, current: starter, ended: null };
}

/** With more than one opponent, the one who is ahead stands for them all. */
export function positionOf(totals: number[], current: number, turnScore: number): Position {
  return {
    score: totals[current] ?? 0,
    opponent: Math.max(...totals.filter((_, place) => place !== current)),
    turnScore,
  };
}

function note(state: Turns, held: boolean, { record }: PigContext): void {
  if (isDuel(state))
    record({ ...positionOf(state.totals, state.current, state.turnScore), by: state.current, held } satisfies Decision);
}

function endTurn(state: Turns, how: 'hold' | 'bust' | 'wipe'): Turns {
  const { current, totals, turnScore, players } = state;
  const before = totals[current] ?? 0;
  const total = { hold: before + turnScore, bust: before, wipe: 0 }[how];
  const won = total >= state.settings.goal;
  return {
    ...state,
    phase: won ? 'won' : 'turn',
    totals: totals.with(current, total),
    turnScore: 0,
    typed: null,
    current: won ? current : (current + 1) % players.length,
    ended: { by: current, how, points: how === 'wipe' ? before + turnScore : turnScore },
  };
}

export function rollInTurn(state: Turns, dice: number[], context: PigContext): Turns {
  note(state, false, context);
  const fate = fateOf(dice);
  return fate === 'safe' ? { ...state, turnScore: state.turnScore + pipsOf(dice), ended: null } : endTurn(state, fate);
}

export function hold(state: Turns, context: PigContext): Turns {
  note(state, true, context);
  const held = endTurn({ ...state, serial: state.serial + 1 }, 'hold');
  context.cue(held.phase === 'won' ? 'win' : 'hold');
  return held;
}
