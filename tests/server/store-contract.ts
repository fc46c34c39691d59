import { expect, onTestFinished, test } from 'vitest';

const part = (kind, place, json = '{}') => ({ kind, place, json });
const commit = (revision, change) => ({ revision, at: 10, head: `head ${revision}`, put: [], remove: [], ...change });
const ofKind = ({ parts }, kind) => parts.filter((one) => one.kind === kind);

/** What every store must do. `provide` makes an empty database, and returns a function that opens a store on it. */
export function storeContract(provide) {
  /** A store that holds room BCDF at revision 0. */
  async function setUp(first) {
    const connect = await provide();
    async function open() {
      const store = await connect();
      onTestFinished(() => store.close());
      return store;
    }
    const store = await open();
    expect(await store.create('BCDF', 'key', commit(0, first))).toBe(true);
    return { store, open };
  }

  test('gives back a room exactly, with times to a fraction of a millisecond', async () => {
    const [at, head] = [1_798_199_844_906.3796, JSON.stringify('李 🎲 \' " \0 \ud800')];
    const parts = [part('a', 0, head)];
    const { store } = await setUp({ at, head, put: parts });
    const room = { code: 'BCDF', operatorKey: 'key', revision: 0, head, updatedAt: at, aliveAt: at, parts };
    expect(await store.load('BCDF')).toEqual(room);
  });

  test('knows no other room', async () => {
    const { store } = await setUp();
    expect(await store.load('HJKM')).toBeNull();
    await expect(store.commit('HJKM', commit(1))).rejects.toThrow();
  });

  test('leaves a taken code as it was', async () => {
    const { store } = await setUp();
    const before = await store.load('BCDF');
    expect(await store.create('BCDF', 'other', commit(0, { put: [part('a', 0)] }))).toBe(false);
    expect(await store.load('BCDF')).toEqual(before);
  });

  test('adds, replaces and removes parts, and gives them in order of place', async () => {
    const { store } = await setUp({ put: [part('a', 10), part('a', 2), part('a', 3), part('b', 3)] });
    const change = { at: 20, put: [part('a', 2, '"new"'), part('a', 1)], remove: [{ kind: 'a', place: 3 }] };
    await store.commit('BCDF', commit(1, change));
    const room = await store.load('BCDF');
    expect(room).toMatchObject({ revision: 1, head: 'head 1', updatedAt: 20, aliveAt: 20 });
    expect(ofKind(room, 'a')).toEqual([part('a', 1), part('a', 2, '"new"'), part('a', 10)]);
    expect(ofKind(room, 'b')).toEqual([part('b', 3)]);
  });

  test('keeps rooms apart', async () => {
    const put = [part('a', 0), part('a', 1)];
    const { store } = await setUp({ put });
    const before = await store.load('BCDF');
    await store.create('HJKM', 'other', commit(0, { put }));
    await store.commit('HJKM', commit(1, { put: [part('a', 0, '"new"')], remove: [{ kind: 'a', place: 1 }] }));
    expect(await store.load('BCDF')).toEqual(before);
  });

  test('takes more parts in a commit than fit in one statement', async () => {
    const put = Array.from({ length: 1201 }, (_, place) => part('a', place));
    const { store } = await setUp({ put });
    expect((await store.load('BCDF')).parts).toEqual(put);
  });

  test.each([
    ['repeats a revision', { revision: 0 }],
    ['skips a revision', { revision: 2 }],
    ['fails part-way', { put: [part('a', 1, null)] }],
  ])('keeps nothing of a commit that %s, and takes the next', async (_, fault) => {
    const { store } = await setUp({ put: [part('a', 0)] });
    const before = await store.load('BCDF');
    const valid = commit(1, { put: [part('a', 1)], remove: [{ kind: 'a', place: 0 }] });
    await expect(store.commit('BCDF', { ...valid, ...fault })).rejects.toThrow();
    expect(await store.load('BCDF')).toEqual(before);
    await store.commit('BCDF', valid);
    expect((await store.load('BCDF')).parts).toEqual([part('a', 1)]);
  });

  test('lets one of two rival commits through', async () => {
    const { store } = await setUp();
    const outcomes = await Promise.allSettled(['x', 'y'].map((head) => store.commit('BCDF', commit(1, { head }))));
    const winners = ['x', 'y'].filter((_, place) => outcomes[place].status === 'fulfilled');
    expect(winners).toEqual([(await store.load('BCDF')).head]);
  });

  test('lists the most recently used first', async () => {
    const { store } = await setUp();
    await store.create('HJKM', 'key', commit(0, { at: 20 }));
    await store.create('PRST', 'key', commit(0, { at: 30 }));
    await store.commit('BCDF', commit(1, { at: 40 }));
    expect(await store.count()).toBe(3);
    expect(await store.list()).toMatchObject([
      { code: 'BCDF', operatorKey: 'key', revision: 1, updatedAt: 40 },
      { code: 'PRST' },
      { code: 'HJKM' },
    ]);
    expect([await store.head('BCDF'), await store.head('WXYZ')]).toMatchObject([{ head: 'head 1' }, null]);
  });

  test('saves the host’s changes with a commit, or not at all', async () => {
    const { store } = await setUp();
    const json = JSON.stringify('李 \' " \0 \ud800');
    const host = (at, id) => ({
      entries: [{ kind: 'a', id: json, json: `${at}` }],
      asked: [{ id, json, at }],
      media: [id],
    });
    await store.commit('BCDF', commit(1, { host: host(10.25, 'x') }));
    await store.commit('BCDF', commit(2, { host: host(20.25, 'y') }));
    await store.commit('BCDF', commit(3, { host: host(30.25, 'x') }));
    await expect(store.commit('BCDF', commit(3, { host: host(40, 'z') }))).rejects.toThrow();
    expect(await store.entries('a')).toEqual([{ kind: 'a', id: json, json: '30.25' }]);
    expect([(await store.askedSince(0)).length, await store.askedSince(30.25)]).toEqual([
      2,
      [{ id: 'x', json, at: 30.25 }],
    ]);
    expect((await store.ownedMedia()).sort()).toEqual(['x', 'y']);
  });

  test('removes a room with its parts, says what it owned, and keeps the host’s data', async () => {
    const host = { entries: [], asked: [], media: ['shared'] };
    const { store } = await setUp({ put: [part('a', 0)], host });
    await store.create('HJKM', 'other', commit(0, { put: [part('a', 0)], host }));
    await store.commit('BCDF', commit(1, { at: 20, host: { ...host, asked: [{ id: 'x', json: '1', at: 20 }] } }));
    await store.own('BCDF', { media: 'uploaded', since: 30.5 });
    const other = await store.load('HJKM');
    expect(await store.remove('BCDF', 0)).toBeNull();
    expect(await store.remove('BCDF', 1)).toEqual([
      { media: 'shared', since: 10 },
      { media: 'uploaded', since: 30.5 },
    ]);
    await store.own('BCDF', { media: 'late', since: 40 });
    await store.purge(['BCDF']);
    expect([await store.remove('BCDF'), await store.load('BCDF'), await store.isPurgeOwed()]).toEqual([
      null,
      null,
      false,
    ]);
    expect([await store.load('HJKM'), await store.ownedMedia()]).toEqual([other, ['shared']]);
    expect(await store.askedSince(0)).toHaveLength(1);
    await store.create('BCDF', 'again', commit(0));
    expect((await store.load('BCDF')).parts).toEqual([]);
  });

  test('keeps blobs byte for byte, until they are removed', async () => {
    const { store, open } = await setUp();
    const bytes = Array.from({ length: 256 }, (_, byte) => byte);
    for (const id of ['x', 'y']) await store.putBlob(id, Uint8Array.from(bytes));
    await store.removeBlob('x');
    const other = await open();
    expect([await other.blobIds(), await other.blob('x'), [...(await other.blob('y'))]]).toEqual([['y'], null, bytes]);
  });

  test('adds, replaces and removes entries by kind and id', async () => {
    const { store } = await setUp();
    for (const [kind, id, json] of ['ax1', 'ay2', 'bx3', 'ax4', 'by5']) await store.putEntry({ kind, id, json });
    await store.removeEntry('a', 'y');
    expect(await store.entries('a')).toEqual([{ kind: 'a', id: 'x', json: '4' }]);
    expect([
      (await store.entries('b')).length,
      (await store.entries()).filter(({ kind }) => kind < 'c').length,
    ]).toEqual([2, 3]);
    expect([await store.removeEntry('a', 'x', '1'), await store.removeEntry('a', 'x', '4')]).toEqual([false, true]);
  });

  test('swaps an entry only if it is as expected', async () => {
    const { store } = await setUp();
    const entry = (json) => ({ kind: 'a', id: 'x', json });
    expect([await store.swapEntry(entry('1'), '0'), await store.entry('a', 'x')]).toEqual([false, null]);
    await store.putEntry(entry('1'));
    expect([await store.swapEntry(entry('2'), '1'), await store.swapEntry(entry('3'), '1')]).toEqual([true, false]);
    expect([await store.entry('a', 'x'), await store.entry('b', 'x')]).toEqual([entry('2'), null]);
  });

  test('a heartbeat moves only the named rooms’ time alive', async () => {
    const { store } = await setUp();
    await store.create('HJKM', 'key', commit(0));
    const [named, other] = [await store.load('BCDF'), await store.load('HJKM')];
    await store.heartbeat(['BCDF', 'PRST'], 99);
    expect([await store.load('BCDF'), await store.load('HJKM')]).toEqual([{ ...named, aliveAt: 99 }, other]);
  });

  test('another connection sees a commit as soon as it resolves, and so does a later one', async () => {
    const { store, open } = await setUp();
    const other = await open();
    await store.commit('BCDF', commit(1, { put: [part('a', 0)] }));
    const saved = await store.load('BCDF');
    expect(await other.load('BCDF')).toEqual(saved);
    await Promise.all([store.close(), other.close()]);
    expect(await (await open()).load('BCDF')).toEqual(saved);
  });
}
