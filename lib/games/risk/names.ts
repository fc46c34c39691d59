import type { Say } from '../../language/translator';
import { folded } from './folded';
import { TERRITORIES, TERRITORY_NAMES } from './map';

// A program may give a territory by its name, in English or in the room's language, wherever an id goes.

const IDS = new Set<string>(TERRITORIES);
const NAMING = new Set(['territory', 'from', 'to', 'bonus']);

const lettersOf = (name: string) => folded(name).replace(/[\s\p{P}]/gu, '');

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An id has the letters of the English name. What names no territory is left for the schema to refuse. */
function idOf<Sent>(name: Sent, say: Say): Sent | string {
  if (typeof name !== 'string' || IDS.has(name)) return name;
  const letters = lettersOf(name);
  return (
    TERRITORIES.find((at) => lettersOf(say(TERRITORY_NAMES[at])) === letters) ??
    TERRITORIES.find((at) => lettersOf(at) === letters) ??
    name
  );
}

/** Two names for one territory are left to be refused, or the armies of one would be lost. */
function placementOf(armies: Record<string, unknown>, say: Say): object {
  const named = Object.entries(armies);
  if (named.length > IDS.size) return armies;
  const placement = Object.fromEntries(named.map(([name, count]) => [idOf(name, say), count]));
  return Object.keys(placement).length === named.length ? placement : armies;
}

export function withIds(sent: unknown, say: Say): unknown {
  function read(param: string, value: unknown): unknown {
    if (NAMING.has(param)) return idOf(value, say);
    if (param === 'cards' && Array.isArray(value) && value.length === 3)
      return value.map((card: unknown) => idOf(card, say));
    if (param === 'armies' && isRecord(value)) return placementOf(value, say);
    if (param === 'at' && isRecord(value)) return { ...value, from: idOf(value.from, say), to: idOf(value.to, say) };
    return value;
  }
  return isRecord(sent)
    ? Object.fromEntries(Object.entries(sent).map(([param, value]) => [param, read(param, value)]))
    : sent;
}
