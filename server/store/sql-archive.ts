import type { Kysely } from 'kysely';
import type { Tables } from './tables';
import type { Archive } from './store';

export const sqlArchive = (db: Kysely<Tables>): Archive => ({
  async putBlob(id, bytes) {
    await db
      .insertInto('blobs')
      .values({ id, base64: Buffer.from(bytes).toString('base64') })
      .execute();
  },
  async blob(id) {
    const row = await db.selectFrom('blobs').select('base64').where('id', '=', id).executeTakeFirst();
    return row ? Buffer.from(row.base64, 'base64') : null;
  },
  blobIds: async () => (await db.selectFrom('blobs').select('id').execute()).map(({ id }) => id),
  async removeBlob(id) {
    await db.deleteFrom('blobs').where('id', '=', id).execute();
  },
  async putEntry(entry) {
    await db
      .insertInto('entries')
      .values(entry)
      .onConflict((conflict) => conflict.columns(['kind', 'id']).doUpdateSet({ json: entry.json }))
      .execute();
  },
  async swapEntry({ kind, id, json }, was) {
    const swap = db.updateTable('entries').set({ json }).where('kind', '=', kind).where('id', '=', id);
    return (await swap.where('json', '=', was).executeTakeFirstOrThrow()).numUpdatedRows > 0;
  },
  entry: async (kind, id) =>
    (await db.selectFrom('entries').selectAll().where('kind', '=', kind).where('id', '=', id).executeTakeFirst()) ??
    null,
  entries(kind) {
    const all = db.selectFrom('entries').selectAll().orderBy('id');
    return (kind === undefined ? all : all.where('kind', '=', kind)).execute();
  },
  async removeEntry(kind, id, was) {
    const any = db.deleteFrom('entries').where('kind', '=', kind).where('id', '=', id);
    const { numDeletedRows } = await (was === undefined ? any : any.where('json', '=', was)).executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  },
});
