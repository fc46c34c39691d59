import type { Duration, Instant } from '../timing/time';
import type { Control } from './controls';

/** How long a first press waits for its second. */
export const CONFIRM_WITHIN: Duration = 5000;

export type Armed = { control: string; at: Instant } | null;

export const confirmationOf = ({ confirm }: Control, scene: string) =>
  confirm?.scenes?.includes(scene) === false ? undefined : confirm;

/** Null means go ahead. A press that comes too soon counts as a new first press, so hammering a key never confirms. */
export function pressToConfirm(armed: Armed, { id, confirm }: Control, at: Instant): Armed {
  if (!confirm) return null;
  const waited = armed?.control === id ? at - armed.at : Infinity;
  return waited >= confirm.gap && waited <= CONFIRM_WITHIN ? null : { control: id, at };
}
