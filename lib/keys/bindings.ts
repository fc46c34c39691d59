import { z } from 'zod';
import { asIssue } from '../params';
import { msg } from '../language/words';

export const MAX_BINDINGS = 500;
export const MAX_CHAINS = 50;

const key = z.string().min(1).max(40);
const control = z.string().min(1).max(80);

/** Only what the operator changed, so that new defaults still reach them. */
export const bindingsSchema = z.strictObject({
  keys: z
    .record(control, z.array(key).max(8))
    .refine((keys) => Object.keys(keys).length <= MAX_BINDINGS, asIssue(msg('Too many bindings.'))),
  chains: z.array(z.strictObject({ key, controls: z.array(control).min(1).max(10) })).max(MAX_CHAINS),
});

export type Bindings = z.infer<typeof bindingsSchema>;

export type Chain = Bindings['chains'][number];

const isBound = (key: string, { keys, chains }: Bindings) =>
  chains.some((chain) => chain.key === key) || Object.values(keys).some((own) => own.includes(key));

export function keysOf(control: { id: string; keys: string[]; yieldsKeys?: string[] }, bindings: Bindings): string[] {
  const { id, keys, yieldsKeys } = control;
  return (
    bindings.keys[id] ??
    (yieldsKeys ? keys.filter((key) => !(yieldsKeys.includes(key) && isBound(key, bindings))) : keys)
  );
}

/** Whether the host has given this key a job that it does not have by default. */
export function isChosen(
  key: string,
  bindings: Bindings,
  controls: readonly { id: string; keys: string[] }[],
): boolean {
  return (
    bindings.chains.some((chain) => chain.key === key) ||
    controls.some(({ id, keys }) => bindings.keys[id]?.includes(key) && !keys.includes(key))
  );
}
