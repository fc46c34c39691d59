import { describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '@/server/store/postgres/postgres';
import { storeContract } from '../server/store-contract';
import { query } from './postgres';
import { usePostgres } from './support';

const postgres = usePostgres();

describe('PostgreSQL', () => {
  storeContract(async () => {
    const url = await postgres.database();
    return async () => (await openPostgres(url)).store;
  });
});

async function open(url) {
  const opened = await openPostgres(url);
  onTestFinished(opened.store.close);
  return opened;
}

const told = (revision) => ({ revision, at: 1, head: `head ${revision}`, put: [], remove: [], cues: [`${revision}`] });

describe('servers on one database', () => {
  async function pair() {
    const url = await postgres.database();
    const [one, other] = await Promise.all([open(url), open(url)]);
    await one.store.create('BCDF', 'key', told(0));
    return { url, one, other };
  }

  test('that start together agree on the host key, and on when the first came up', async () => {
    const { url, one, other } = await pair();
    expect([other.hostKey, other.cluster.upSince]).toEqual([one.hostKey, one.cluster.upSince]);
    await one.store.close();
    const third = await open(url);
    expect(third.cluster.upSince).toBe(one.cluster.upSince);
    await Promise.all([other.store.close(), third.store.close()]);
    await expect
      .poll(() => query(url, "select 1 from pg_locks where locktype = 'advisory'"), { timeout: 20_000 })
      .toEqual([]);
    const afterAll = await open(url);
    expect(afterAll.hostKey).toBe(one.hostKey);
    expect(afterAll.cluster.upSince).toBeGreaterThan(one.cluster.upSince);
  });

  test('take turns at a room, and each is told of every batch before its own', async () => {
    const { one, other } = await pair();
    const heard = [];
    const turn = ({ cluster }) =>
      cluster.inTurn('BCDF', 0, ({ batches }) => (heard.push(batches.length), told(batches.length + 1)));
    await Promise.all([one, other, one, other, one, other].map(turn));
    expect(heard).toEqual([0, 1, 2, 3, 4, 5]);
    expect(await other.cluster.news('BCDF', 4)).toEqual({ batches: [told(5), told(6)] });
  });

  test('get the whole room once they are further behind than the journal goes', async () => {
    const { url, one, other } = await pair();
    for (let known = 0; known < 101; known++) await one.cluster.inTurn('BCDF', known, () => told(known + 1));
    expect((await other.cluster.news('BCDF', 1)).batches).toHaveLength(100);
    expect(await other.cluster.news('BCDF', 0)).toEqual({ stored: await one.store.load('BCDF') });
    expect(await query(url, 'select 1 from journal')).toHaveLength(100);
  });
});

test('a database that cannot be used is named, without its password', async () => {
  const url = new URL(await postgres.database());
  Object.assign(url, { password: 'hunter2', pathname: '/missing' });
  await expect(openPostgres(url.href)).rejects.toThrow(
    `Cannot use the database postgres://${url.host}/missing (database "missing" does not exist). Check --database-url.`,
  );
});
