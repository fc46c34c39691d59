import { keysOf } from '../keys/bindings';
import type { AvailableAction } from '../protocol';
import { sayIn, sceneOf, type Room, type Site } from '../room/room';
import { tableOf } from './action-table';

const OPERATOR = { role: 'operator' } as const;
const NO_VALUES = Object.freeze({});

/** What the operator can do now, best suggestion first, and why the rest of this scene's controls cannot be used. */
export function availableActions(room: Room, site: Site) {
  const suggested: AvailableAction[] = [];
  const others: AvailableAction[] = [];
  const blocked: Record<string, string> = {};
  const say = sayIn(room, site);
  for (const row of tableOf(site.games).listed.get(sceneOf(room, site)) ?? []) {
    const { action, control, pressable } = row;
    let refusal = action.blocked?.(room, site);
    const params = (refusal ? undefined : (row.params ?? action.propose?.(room, site))) ?? NO_VALUES;
    if (pressable) refusal ||= action.rejects?.(room, params, OPERATOR, site);
    if (refusal) {
      blocked[control] = say(refusal.message);
      continue;
    }
    const kind = pressable && action.suggest?.(room, params, site);
    const why = kind && say(action.explain?.(room, params, site) ?? '');
    (kind ? suggested : others).push({
      id: action.id,
      control,
      label: say((pressable && action.describe?.(room, params, site)) || row.label),
      keys: keysOf({ id: control, keys: row.keys, yieldsKeys: action.yieldsKeys }, room.preferences.bindings),
      suggested: Boolean(kind),
      ...(kind && { kind }),
      ...(why && { why }),
      ...(action.repeats?.(room) && { repeats: true }),
      ...(pressable && { params }),
    });
  }
  return { actions: suggested.concat(others), blocked };
}
