import { keysOf } from '../keys/bindings';
import type { AvailableAction } from '../protocol';
import { sayIn, sceneOf, type Room, type Site } from '../room/room';
import { section } from '../room/views/section';
import { tableOf, type ControlRow } from './action-table';

const OPERATOR = { role: 'operator' } as const;
const NO_VALUES = Object.freeze({});

/** How a control is offered, or why it cannot be used. */
type Entry = AvailableAction | string;

function entryOf(row: ControlRow, room: Room, site: Site): Entry {
  const { action, control, pressable } = row;
  const say = sayIn(room, site);
  let refusal = action.blocked?.(room, site);
  const params = (refusal ? undefined : (row.params ?? action.propose?.(room, site))) ?? NO_VALUES;
  if (pressable) refusal ||= action.rejects?.(room, params, OPERATOR, site);
  if (refusal) return say(refusal.message);
  const kind = pressable && action.suggest?.(room, params, site);
  const why = kind && say(action.explain?.(room, params, site) ?? '');
  return {
    id: action.id,
    control,
    label: say((pressable && action.describe?.(room, params, site)) || row.label),
    keys: keysOf({ id: control, keys: row.keys, yieldsKeys: action.yieldsKeys }, room.preferences.bindings),
    suggested: Boolean(kind),
    ...(kind && { kind }),
    ...(why && { why }),
    ...(action.repeats?.(room) && { repeats: true }),
    ...(pressable && { params }),
  };
}

/** Each is worked out when a scene first lists it. */
const steadyEntries = section(() => new Map<ControlRow, Entry>());

/** What the operator can do now, best suggestion first, and why the rest of this scene's controls cannot be used. */
export function availableActions(room: Room, site: Site) {
  const suggested: AvailableAction[] = [];
  const others: AvailableAction[] = [];
  const blocked: Record<string, string> = {};
  const known = steadyEntries(room, site);
  for (const row of tableOf(site.games).listed.get(sceneOf(room, site)) ?? []) {
    const entry = known.get(row) ?? entryOf(row, room, site);
    if (row.steady) known.set(row, entry);
    if (typeof entry === 'string') blocked[row.control] = entry;
    else (entry.suggested ? suggested : others).push(entry);
  }
  return { actions: suggested.concat(others), blocked };
}
