import { setImmediate as yielded } from 'node:timers/promises';

/** Time moves only when a test moves it. */
export function fakeClock(now = 1_000_000) {
  const timers = new Set();
  return {
    now: () => now,
    after(delay, act) {
      const timer = { due: now + delay, act };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** Fires each timer at its own time, and lets `settle` finish what that started. */
    async advance(by, settle) {
      const end = now + by;
      for (;;) {
        const [timer] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!timer) break;
        timers.delete(timer);
        now = Math.max(now, timer.due);
        timer.act();
        await settle?.();
      }
      now = end;
    },
  };
}

const archives = new WeakMap();

/** A store in memory. Every call yields and copies deeply, so that races and shared objects show. */
export function fakeStore(rooms = new Map()) {
  function write(room, { revision, head, at, put, remove }) {
    const parts = new Map(room.parts);
    for (const { kind, place } of remove) parts.delete(`${kind} ${place}`);
    for (const part of put) parts.set(`${part.kind} ${part.place}`, { part, at });
    rooms.set(room.code, { ...room, revision, head, updatedAt: at, aliveAt: at, parts });
  }
  const headOf = ({ parts: _, ...head }) => head;
  if (!archives.has(rooms)) archives.set(rooms, { blobs: new Map(), entries: new Map() });
  const { blobs, entries } = archives.get(rooms);
  const methods = {
    putBlob: (id, bytes) => void blobs.set(id, bytes),
    blob: (id) => blobs.get(id) ?? null,
    blobIds: () => [...blobs.keys()],
    removeBlob: (id) => void blobs.delete(id),
    putEntry: (entry) => void entries.set(`${entry.kind} ${entry.id}`, entry),
    swapEntry(entry, was) {
      const key = `${entry.kind} ${entry.id}`;
      return entries.get(key)?.json === was && Boolean(entries.set(key, entry));
    },
    entry: (kind, id) => entries.get(`${kind} ${id}`) ?? null,
    entries: (kind) => [...entries.values()].filter((entry) => entry.kind === kind),
    removeEntry: (kind, id) => void entries.delete(`${kind} ${id}`),
    partsEverywhere(kind, since = 0) {
      const all = [...rooms.values()]
        .flatMap(({ parts }) => [...parts.values()])
        .filter(({ part, at }) => part.kind === kind && at >= since);
      const latest = new Map(all.sort((a, b) => a.at - b.at).map(({ part, at }) => [part.json, at]));
      return [...latest].map(([json, writtenAt]) => ({ json, writtenAt }));
    },
    create(code, operatorKey, first) {
      if (rooms.has(code)) return false;
      write({ code, operatorKey }, first);
      return true;
    },
    commit(code, commit) {
      if (rooms.get(code)?.revision !== commit.revision - 1) throw new Error('out of turn');
      if (commit.put.some(({ json }) => typeof json !== 'string')) throw new Error('not text');
      write(rooms.get(code), commit);
    },
    load(code) {
      const room = rooms.get(code);
      if (!room) return null;
      return { ...room, parts: [...room.parts.values()].map(({ part }) => part).sort((a, b) => a.place - b.place) };
    },
    count: () => rooms.size,
    list: (limit) =>
      [...rooms.values()]
        .sort((a, b) => b.updatedAt - a.updatedAt)
        .slice(0, limit)
        .map(headOf),
    heartbeat(codes, at) {
      for (const code of codes) if (rooms.has(code)) rooms.get(code).aliveAt = at;
    },
    close() {},
  };
  const slow =
    (method) =>
    async (...given) => {
      const copied = structuredClone(given);
      await yielded();
      return structuredClone(method(...copied));
    };
  return Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, slow(method)]));
}
