import { rollForAll } from './everyone';
import { fateOf, takesTurns, type Pig, type PigContext, type Rolling, type Turns } from './state';
import { rollInTurn } from './turns';

/** Plays a throw, whether of our dice or of real ones. */
export function land(before: Turns | Rolling, dice: number[], real: boolean, context: PigContext): Pig {
  context.cue('roll');
  context.cue(fateOf(dice));
  const state = { ...before, dice, typed: null, throws: before.throws + 1, serial: before.serial + 1 };
  return takesTurns(state) ? rollInTurn(state, dice, context) : rollForAll(state, dice, !real, context);
}

export function throwDice(state: Turns | Rolling, context: PigContext): Pig {
  const dice = Array.from({ length: state.settings.dice }, () => 1 + Math.floor(context.random() * 6));
  return land(state, dice, false, context);
}
