import type { Patch, Sent, Views } from './protocol';

export type { Patch };

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const ownField = (fields: Fields, field: string) => (Object.hasOwn(fields, field) ? fields[field] : undefined);

/** A field can be named by a user, and assigning to `__proto__` would make none. */
function put<T extends object>(fields: T, field: string | number, value: unknown): T {
  if (field !== '__proto__') (fields as Fields)[field] = value;
  else Object.defineProperty(fields, field, { value, enumerable: true, writable: true, configurable: true });
  return fields;
}

// These run for every screen at every move, so they make nothing until they find a difference.

function diffLists(before: unknown[], after: unknown[]): Patch | null {
  let changes: Patch | null = null;
  for (let place = 0; place < after.length; place++) {
    const patch = diff(before[place], after[place]);
    if (patch) changes = put(changes ?? {}, place, patch);
  }
  return before.length === after.length ? changes : put(changes ?? {}, 'length', [after.length]);
}

function diffFields(before: Fields, after: Fields): Patch | null {
  let changes: Patch | null = null;
  for (const field in after) {
    const patch = before[field] !== after[field] && diff(ownField(before, field), after[field]);
    if (patch) changes = put(changes ?? {}, field, patch);
  }
  for (const field in before) if (!Object.hasOwn(after, field)) changes = put(changes ?? {}, field, []);
  return changes;
}

/** What turns one JSON value into another, or null if they are equal. Parts that they share cost nothing. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (!isFields(before) || !isFields(after)) return [after];
  if (Array.isArray(before)) return Array.isArray(after) ? diffLists(before, after) : [after];
  return Array.isArray(after) ? [after] : diffFields(before, after);
}

/** Copies only what the patch touches, so a screen redraws only that. */
export function patched<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  const isList = Array.isArray(before);
  const after = (isList ? before.slice() : { ...before }) as Fields;
  for (const field in patch) {
    const value = patched(after[field], patch[field] as Patch);
    if (value === undefined && !isList) Reflect.deleteProperty(after, field);
    else put(after, field, value);
  }
  return after as T;
}

/** Whether it changes nothing outside these fields, each named as in `game.table.standing`. */
export const staysWithin = (patch: Patch, fields: string[], prefix = ''): boolean =>
  !Array.isArray(patch) &&
  Object.entries(patch).every(
    ([field, part]) => fields.includes(prefix + field) || staysWithin(part, fields, `${prefix}${field}.`),
  );

/** The parts of a screen's view that an update changes, as they then stand. */
export function changedBy(held: Views, sent: Sent): Views {
  const changed: Fields = {};
  for (const part in sent) if (part !== 'patches' && part !== 'cues') changed[part] = (sent as Fields)[part];
  for (const part in sent.patches) changed[part] = patched((held as Fields)[part], sent.patches[part] as Patch);
  return changed;
}

/** What a screen holds once it has taken in an update. */
export const received = <Held extends Views>(held: Held, sent: Sent): Held => ({ ...held, ...changedBy(held, sent) });
