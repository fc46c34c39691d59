import { setImmediate as breathe } from 'node:timers/promises';
import { sql } from 'kysely';
import { z } from 'zod';
import { slicesOf } from '@/lib/slices';
import { unlessDamaged } from '../../faults';
import { ifSound } from '../shapes';
import type { Tables } from '../tables';
import { TABLES, tablesOf, type Database, type Row, type Slice } from './rows';
import { strayRows } from './stray-rows';

// Reading what can still be read of an SQLite file that has lost pages.

type Table = keyof Tables;

const KEYS_AT_ONCE = 500;

const TEXT = { rooms: 'head', parts: 'json', entries: 'json', blobs: 'base64', asked: 'json', owners: 'media' };

/**
 * SQLite cannot tell that the last page of a long text has been zeroed, but we never store a zero byte. Such a row must
 * not even be read: libsql ends the process on half a character.
 */
const hasZeros = (table: Table) => sql`instr(cast(${sql.ref(TEXT[table])} as blob), x'00') > 0`;

/** It reads the whole file, and blocks meanwhile. */
export async function isSound(db: Database): Promise<boolean> {
  const sound = await unlessDamaged(async () => {
    const { rows } = await sql<{ quick_check: string }>`PRAGMA source.quick_check(1)`.execute(db);
    if (rows[0]?.quick_check !== 'ok') return false;
    for (const table of await tablesOf(db)) {
      const zeroed = await sql`select 1 from ${sql.table(table)} where ${hasZeros(table)} limit 1`.execute(db);
      if (zeroed.rows.length > 0) return false;
    }
    return true;
  });
  return sound === true;
}

/** Adds each row's `columns` to `found`, by rowid, from one end until damage stops it. False if it did. */
async function walk(db: Database, table: Table, columns: string[], way: 'asc' | 'desc', found: Map<number, Row>) {
  const names = sql.join(columns.map((column) => sql.ref(column)));
  const order = sql.join(columns.map((column) => sql`${sql.ref(column)} ${sql.raw(way)}`));
  for (let [beyond, atOnce] = [sql``, KEYS_AT_ONCE]; ; await breathe()) {
    const slice = sql<Row>`select rowid as rowid, ${names} from ${sql.table(table)} ${beyond}
      order by ${order} limit ${atOnce}`;
    const read = await unlessDamaged(() => slice.execute(db));
    if (!read && atOnce === 1) return false;
    if (!read) atOnce = 1;
    else if (read.rows.length === 0) return true;
    for (const row of read?.rows ?? []) found.set(Number(row.rowid), { ...found.get(Number(row.rowid)), ...row });
    const last = read?.rows.at(-1);
    if (last)
      beyond = sql`where (${names}) ${sql.raw(way === 'asc' ? '>' : '<')} (${sql.join(columns.map((one) => last[one]))})`;
  }
}

/** A table and its index each list every row, so one makes up for the other. `whole` is false if neither could. */
async function listRows(db: Database, table: Table) {
  const known = new Map<number, Row>();
  for (const columns of [TABLES[table].key, ['rowid']]) {
    if (await walk(db, table, columns, 'asc', known)) return { known, whole: true };
    await walk(db, table, columns, 'desc', known);
  }
  // Rows between two holes are on neither walk, so each gap is tried.
  const last = [...known.keys()].reduce((most, rowid) => Math.max(most, rowid), 0);
  for (let rowid = 1; rowid < last; rowid++) if (!known.has(rowid)) known.set(rowid, {});
  return { known, whole: false };
}

/** The name of what a row belongs to, as far as its key tells. */
function ownerOf(table: Table, { code, room, kind }: Row): string | null {
  if (table === 'rooms') return code ? `room ${code}` : 'some rooms';
  if (table === 'parts' || table === 'owners') return room ? `part of room ${room}` : 'parts of some rooms';
  if (table === 'asked') return 'the memory of some asked questions';
  // A blob is named by the entry that it is missing from.
  if (table === 'blobs') return null;
  return kind ? nameOfKind(String(kind)) : 'some packs, media, shows, leagues or settings';
}

/** For an entry that has lost its name too, and so can only be counted. Any other kind is a setting. */
const SETTING = { one: 'a setting', many: 'settings' };
const KINDS = new Map([
  ['media', { one: 'a picture or clip', many: 'pictures or clips' }],
  ['pack', { one: 'a pack', many: 'packs' }],
  ['show', { one: 'a show', many: 'shows' }],
  ['league', { one: 'a league', many: 'leagues' }],
]);

const nameOfKind = (kind: string) => (KINDS.get(kind) ?? SETTING).one;

const inPieces = z.looseObject({ name: z.string().optional(), pieces: z.array(z.string()) });

/** A pack keeps the questions that are left. A picture or clip goes, so that adding it again mends what names it. */
function withPiecesLeft(entry: Row, blobs: ReadonlySet<unknown>, lost: string[]): Row | null {
  const held = ifSound(() => inPieces.parse(JSON.parse(String(entry.json))));
  const pieces = held?.pieces.filter((id) => blobs.has(id)) ?? [];
  if (!held || pieces.length === held.pieces.length) return entry;
  const name = entry.kind === 'pack' ? `the pack “${held.name}”` : nameOfKind(String(entry.kind));
  const stays = entry.kind === 'pack' && pieces.length > 0;
  lost.push(stays ? `part of ${name}` : name);
  return stays ? { ...entry, json: JSON.stringify({ ...held, pieces }) } : null;
}

/** Every row that can be read, and still has what it belongs to. `lost` gains the names of the rest. */
export async function* soundRows(db: Database, lost: string[]): AsyncGenerator<Slice> {
  const [rooms, blobs] = [new Set<unknown>(), new Set<unknown>()];

  function keep(table: Table, row: Row): Row | null {
    if (table === 'rooms') rooms.add(row.code);
    if (table === 'blobs') blobs.add(row.id);
    if (table === 'entries') return withPiecesLeft(row, blobs, lost);
    if (!('room' in row) || rooms.has(row.room)) return row;
    lost.push(`room ${row.room}`);
    return null;
  }

  const tables = await tablesOf(db);
  for (const table of [...tables.filter((one) => one !== 'entries'), 'entries' as const]) {
    const { known, whole } = await listRows(db, table);
    const note = (key: Row) => {
      const name = 'room' in key && !rooms.has(key.room) ? `room ${key.room}` : ownerOf(table, key);
      if (name) lost.push(name);
    };
    if (!whole) note({});
    const unread = new Map<number, Row>();
    for (const slice of slicesOf([...known], TABLES[table].atOnce)) {
      await breathe();
      const rows: Row[] = [];
      for (const [rowid, key] of slice) {
        const one = sql<Row>`select * from ${sql.table(table)} where rowid = ${rowid} and not ${hasZeros(table)}`;
        const row = (await unlessDamaged(() => one.execute(db)))?.rows[0];
        const kept = row && keep(table, row);
        if (kept) rows.push(kept);
        if (!row && 'rowid' in key) unread.set(rowid, key);
      }
      if (rows.length > 0) yield { table, rows };
    }
    for await (const { rowid, row } of strayRows(db, table, unread)) {
      unread.delete(rowid);
      const kept = keep(table, row);
      if (kept) yield { table, rows: [kept] };
    }
    unread.forEach(note);
  }
}

const MOST_NAMED = 30;

export function describeLoss(lost: readonly string[]): string {
  if (lost.length === 0) return 'Nothing was lost.';
  const names = [...new Set(lost)].map((name) => {
    const kind = [...KINDS.values(), SETTING].find(({ one }) => one === name);
    const count = kind ? lost.filter((one) => one === name).length : 1;
    return kind && count > 1 ? `${count} ${kind.many}` : name;
  });
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
  return `These could not be read: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`;
}
