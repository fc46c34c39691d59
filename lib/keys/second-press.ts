import { confirmationOf } from './confirm';
import type { Control } from './controls';
import { whyNot, type Situation } from './resolve';

/**
 * Whether the second half of a double press may go to `control`, when the first went to the control `first`.
 * A tally counts it, a confirmation times it for itself, and a control that cannot be used only says why.
 */
export function takesSecondPress(control: Control, first: string | undefined, view: Situation): boolean {
  if (control.id !== first) return false;
  if (confirmationOf(control, view.scene) || whyNot(control, view)) return true;
  return view.actions.some((action) => action.control === first && action.repeats);
}
