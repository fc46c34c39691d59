import { idAt, placeOf } from '@/lib/room/people/roster';
import type { Play } from '@/lib/room/room';

// A crowd's game lists everyone twice, and is written at every press. Stored as runs, 500 ids are "0-499".

const SHORTEST = 10;

const isIds = (value: unknown): value is string[] =>
  Array.isArray(value) &&
  value.length >= SHORTEST &&
  value.every((id) => typeof id === 'string' && /^p[1-9]\d{0,5}$/.test(id));

function asRuns(value: unknown): unknown {
  if (!isIds(value)) return value;
  const runs: [from: number, to: number][] = [];
  for (const place of value.map(placeOf)) {
    const last = runs.at(-1);
    if (last?.[1] === place - 1) last[1] = place;
    else runs.push([place, place]);
  }
  return runs.map((run) => run.join('-')).join();
}

function asIds(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.split(',').flatMap((run) => {
    const [from = 0, to = 0] = run.split('-').map(Number);
    return Array.from({ length: to - from + 1 }, (_, step) => idAt(from + step));
  });
}

function withLists<P extends Pick<Play, 'seats' | 'state'> | null>(play: P, change: (list: unknown) => unknown): P {
  if (!play) return play;
  const state = play.state as { players?: unknown };
  return {
    ...play,
    seats: Object.fromEntries(Object.entries(play.seats).map(([role, ids]) => [role, change(ids)])),
    state: state.players ? { ...state, players: change(state.players) } : state,
  };
}

export const packed = (play: Play | null): unknown => withLists(play, asRuns);

export const unpacked = (play: Play | null): Play | null => withLists(play, asIds);
