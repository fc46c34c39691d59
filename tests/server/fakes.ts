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
    /** As for a suspended process: no timer fires until the next `advance`. */
    skip: (by) => void (now += by),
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
  function write(room, { revision, head, at, put, remove, host }) {
    const parts = new Map(room.parts);
    for (const { kind, place } of remove) parts.delete(`${kind} ${place}`);
    for (const part of put) parts.set(`${part.kind} ${part.place}`, { part });
    const owned = new Map([...(host?.media ?? []).map((media) => [media, at]), ...(room.owned ?? [])]);
    rooms.set(room.code, { ...room, revision, head, updatedAt: at, aliveAt: at, parts, owned });
    for (const entry of host?.entries ?? []) methods.putEntry(entry);
    for (const row of host?.asked ?? []) asked.set(row.id, row);
  }
  const headOf = ({ parts: _parts, owned: _owned, ...head }) => head;
  if (!archives.has(rooms)) archives.set(rooms, { blobs: new Map(), entries: new Map(), asked: new Map() });
  const { blobs, entries, asked } = archives.get(rooms);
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
    entries: (kind) => [...entries.values()].filter((entry) => entry.kind === (kind ?? entry.kind)),
    removeEntry(kind, id, was) {
      const key = `${kind} ${id}`;
      return (was === undefined || entries.get(key)?.json === was) && entries.delete(key);
    },
    askedSince: (since) => [...asked.values()].filter(({ at }) => at >= since),
    own: (code, { media, since }) => void rooms.get(code)?.owned.set(media, since),
    ownedMedia: () => [...new Set([...rooms.values()].flatMap(({ owned }) => [...owned.keys()]))],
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
      return {
        ...headOf(room),
        parts: [...room.parts.values()].map(({ part }) => part).sort((a, b) => a.place - b.place),
      };
    },
    count: () => rooms.size,
    list: () =>
      [...rooms.values()]
        .sort((a, b) => b.updatedAt - a.updatedAt)
        .map(({ code, operatorKey, revision, updatedAt }) => ({ code, operatorKey, revision, updatedAt })),
    head: (code) => (rooms.has(code) ? headOf(rooms.get(code)) : null),
    remove(code, revision) {
      const room = rooms.get(code);
      if (!room || room.revision !== (revision ?? room.revision)) return null;
      rooms.delete(code);
      return [...room.owned].map(([media, since]) => ({ media, since }));
    },
    purge() {},
    isPurgeOwed: () => false,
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
