import type { Sent, Views } from './protocol';

/** `[value]` replaces, `[]` removes, and an object patches the fields that it names. An array's include its `length`. */
export type Patch = [unknown] | [] | { [field: string]: Patch };

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** What turns one JSON value into another, or null if they are equal. Parts that they share cost nothing. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (!isFields(before) || !isFields(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  const changes: [string, Patch][] = [];
  for (const field of Object.keys(after)) {
    const patch = diff(Object.hasOwn(before, field) ? before[field] : undefined, after[field]);
    if (patch) changes.push([field, patch]);
  }
  if (!Array.isArray(after)) {
    for (const field of Object.keys(before)) if (!Object.hasOwn(after, field)) changes.push([field, []]);
  } else if (before.length !== after.length) changes.push(['length', [after.length]]);
  return changes.length > 0 ? Object.fromEntries(changes) : null;
}

/** Copies only what the patch touches, so a screen redraws only that. */
export function patched<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  const changes = Object.entries(patch).map(
    ([field, part]) => [field, patched((before as Fields)[field], part)] as const,
  );
  if (Array.isArray(before)) return Object.assign([...(before as unknown[])], Object.fromEntries(changes)) as T;
  const fields = Object.entries({ ...before, ...Object.fromEntries(changes) });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as T;
}

/** What a screen holds once it has taken in an update. */
export const received = <Held extends Views>(held: Held, { patches = {}, cues: _, ...whole }: Sent): Held =>
  patched({ ...held, ...whole }, patches);
