import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '@/server/store/sqlite/sqlite';
import { spyOnCommits } from './commits';
import { tempFolder } from './support';

const CODES = ['BBBB', 'CCCC', 'DDDD'];
const commit = (revision, put = []) => ({ revision, at: 10, head: `head ${revision}`, put, remove: [] });

async function setUp() {
  const store = await openSqlite(join(tempFolder(), 'rooms.db'));
  onTestFinished(store.close);
  for (const code of CODES) await store.create(code, 'key', commit(0));
  const flush = spyOnCommits();
  const revisions = async () => Promise.all(CODES.map(async (code) => (await store.load(code)).revision));
  /** Starts a commit, and holds it on its way to the disk. */
  async function stall(start) {
    let done;
    const finish = await new Promise((reached) => {
      flush.mockImplementationOnce((commit) => {
        return new Promise(reached).then(commit);
      });
      done = start();
    });
    return { finish, done };
  }
  return { store, flush, revisions, stall };
}

test('rooms and heartbeats that wait behind one commit share the next', async () => {
  const { store, flush, revisions, stall } = await setUp();
  const { finish, done } = await stall(() => store.commit('BBBB', commit(1)));
  const behind = [store.commit('CCCC', commit(1)), store.commit('DDDD', commit(1)), store.heartbeat(['BBBB'], 99)];
  finish();
  await Promise.all([done, ...behind]);
  expect(flush).toHaveBeenCalledTimes(2);
  expect(await revisions()).toEqual([1, 1, 1]);
  expect((await store.load('BBBB')).aliveAt).toBe(99);
});

test('a commit out of turn fails alone, and leaves none of its parts', async () => {
  const { store, revisions } = await setUp();
  const outcomes = await Promise.allSettled([
    store.commit('BBBB', commit(1)),
    store.commit('CCCC', commit(5, [{ kind: 'a', place: 0, json: '1' }])),
    store.commit('DDDD', commit(1)),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await revisions()).toEqual([1, 0, 1]);
  expect((await store.load('CCCC')).parts).toEqual([]);
});

test('when the disk fails a group, every commit in it fails, and the next one works', async () => {
  const { store, flush, revisions } = await setUp();
  flush.mockRejectedValueOnce(new Error('disk I/O error'));
  const outcomes = await Promise.allSettled(CODES.map((code) => store.commit(code, commit(1))));
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(CODES.map(() => 'disk I/O error'));
  expect(await revisions()).toEqual([0, 0, 0]);
  await store.commit('CCCC', commit(1));
  expect(await revisions()).toEqual([0, 1, 0]);
});

test('a read waits for a commit under way, so it never sees what then fails', async () => {
  const { store, flush } = await setUp();
  const fail = await new Promise((reached) => {
    flush.mockImplementationOnce(() => new Promise((_, reject) => reached(reject)));
    store.commit('BBBB', commit(1)).catch(() => {});
  });
  const read = store.load('BBBB');
  await new Promise(setImmediate);
  fail(new Error('disk I/O error'));
  expect((await read).revision).toBe(0);
});
