import type { Kysely } from 'kysely';
import { DEFAULT_PREFERENCES, type Preferences } from '@/lib/room/room';
import { brandSetting, changedSettings } from '@/lib/room/settings/host-settings';
import { slicesOf } from '@/lib/slices';
import { askedKey, askedRows, mediaNamedIn, settingEntries } from './host-rows';
import { ifSound, readPart } from './shapes';
import { ROWS_AT_ONCE, type Tables } from './tables';

// Before the host had tables, everything was read from the rooms. Each step can be run again after a crash.

async function insert(db: Kysely<Tables>, table: 'entries' | 'asked' | 'owners', rows: Tables[typeof table][]) {
  for (const slice of slicesOf(rows, ROWS_AT_ONCE))
    await db
      .insertInto(table)
      .values(slice)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Each distinct part of a kind, with when any room last wrote it, the latest first. */
const everywhere = (db: Kysely<Tables>, kind: string) =>
  db
    .selectFrom('parts')
    .select(({ fn }) => ['json', fn.max('writtenAt').as('at')])
    .where('room', 'in', db.selectFrom('rooms').select('code'))
    .where('kind', '=', kind)
    .groupBy('json')
    .orderBy('at', 'desc')
    .execute();

/** Those that the next room would have started with. */
async function carrySettings(db: Kysely<Tables>): Promise<void> {
  for (const { json, at } of await everywhere(db, 'preferences')) {
    const settings = ifSound(() => {
      const latest = { ...DEFAULT_PREFERENCES, ...readPart<Partial<Preferences>>('preferences', json) };
      return [...changedSettings(DEFAULT_PREFERENCES, latest), brandSetting(latest.brand)];
    });
    if (settings) return insert(db, 'entries', settingEntries(settings, at));
  }
}

async function carryAsked(db: Kysely<Tables>): Promise<void> {
  const asked = (await everywhere(db, 'asked')).flatMap(({ json, at }) => {
    const key = askedKey(json);
    return key === null ? [] : { key, at };
  });
  await insert(db, 'asked', askedRows(asked));
}

async function carryOwners(db: Kysely<Tables>): Promise<void> {
  const owners: Tables['owners'][] = [];
  for (const { code, updatedAt } of await db.selectFrom('rooms').select(['code', 'updatedAt']).execute()) {
    const head = db.selectFrom('rooms').select('head as json').where('code', '=', code);
    const rows = await db.selectFrom('parts').select('json').where('room', '=', code).unionAll(head).execute();
    for (const media of mediaNamedIn(rows.map(({ json }) => json)))
      owners.push({ room: code, media, since: updatedAt });
  }
  await insert(db, 'owners', owners);
}

/** Gives the host what their rooms hold for them. */
export async function carryOver(db: Kysely<Tables>): Promise<void> {
  await carrySettings(db);
  await carryAsked(db);
  await carryOwners(db);
}
