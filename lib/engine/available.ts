import { keysOf } from '../keys/bindings';
import type { AvailableAction } from '../protocol';
import { sceneOf, type Room, type Site } from '../room/room';
import { NO_VALUES, tableOf } from './action-table';

const OPERATOR = { role: 'operator' } as const;

/** What the operator can do now, best suggestion first, and why the rest of this scene's controls cannot be used. */
export function availableActions(room: Room, site: Site) {
  const suggested: AvailableAction[] = [];
  const others: AvailableAction[] = [];
  const blocked: Record<string, string> = {};
  for (const row of tableOf(site.games).listed.get(sceneOf(room, site)) ?? []) {
    const { action, control, pressable } = row;
    let refusal = action.blocked?.(room, site);
    const params = (refusal ? undefined : (row.params ?? action.propose?.(room, site))) ?? NO_VALUES;
    if (pressable) refusal ||= action.rejects?.(room, params, OPERATOR, site);
    if (refusal) {
      blocked[control] = refusal.message;
      continue;
    }
    const usual = action.repeats?.(room) ? { ...row.usual, repeats: true } : row.usual;
    const kind = pressable && action.suggest?.(room, params, site);
    const label = (pressable && action.describe?.(room, params, site)) || row.label;
    const keys = keysOf({ id: control, keys: row.keys, yieldsKeys: row.action.yieldsKeys }, room.preferences.bindings);
    if (kind) {
      const why = action.explain?.(room, params, site);
      suggested.push({ ...usual, label, keys, suggested: true, kind, ...(why && { why }), params });
    } else if (label === usual.label && keys === usual.keys && (!pressable || params === usual.params)) {
      others.push(usual);
    } else others.push({ ...usual, label, keys, ...(pressable && { params }) });
  }
  return { actions: suggested.concat(others), blocked };
}
