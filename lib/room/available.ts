import { keysOf } from '../keys/bindings';
import type { AvailableAction } from '../protocol';
import { sceneOf, type Room, type Site } from './room';
import { isFor, tableOf } from './table';

const OPERATOR = { role: 'operator' } as const;

/** What the operator can do now, best suggestion first, and why the rest of this scene's controls cannot be used. */
export function availableActions(room: Room, site: Site) {
  const scene = sceneOf(room, site);
  const actions: AvailableAction[] = [];
  const blocked: Record<string, string> = {};
  for (const entry of tableOf(site.games).entries) {
    const { action, control, pressable } = entry;
    if (!isFor(action, 'operator') || action.standsFor || action.scenes?.includes(scene) === false) continue;
    let refusal = action.blocked?.(room, site);
    const params = refusal ? undefined : (entry.params ?? action.propose?.(room, site));
    if (pressable) refusal ||= action.rejects?.(room, params ?? {}, OPERATOR, site);
    if (refusal) {
      blocked[control] = refusal.message;
      continue;
    }
    const kind = pressable && action.suggest?.(room, params ?? {}, site);
    const why = kind && action.explain?.(room, params ?? {}, site);
    actions.push({
      id: action.id,
      control,
      label: (pressable && action.describe?.(room, params ?? {}, site)) || entry.label,
      keys: keysOf({ id: control, keys: entry.keys }, room.preferences.bindings),
      suggested: Boolean(kind),
      ...(kind && { kind }),
      ...(why && { why }),
      ...(pressable && { params: params ?? {} }),
    });
  }
  return { actions: actions.sort((a, b) => Number(b.suggested) - Number(a.suggested)), blocked };
}
