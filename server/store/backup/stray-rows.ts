import { sql } from 'kysely';
import type { Tables } from '../tables';
import { TABLES, type Database, type Row } from './rows';

// A table's rows are on leaf pages, which SQLite reaches through an interior page. With that one page lost it reaches none
// of them, and libsql has no recovery extension. This reads leaves directly: see https://www.sqlite.org/fileformat.html.

type Pages = (number: number) => Promise<Buffer>;

const TABLE_LEAF = 0x0d;
/** Where the file's header names the first page of the list of free ones, and where it counts them. */
const [FREE_LIST_AT, FREE_COUNT_AT] = [32, 36];

/** Each call reads the next variable-length number. Ours are never negative, and so never take the ninth byte. */
function numbersIn(bytes: Buffer, at: number) {
  return {
    next(): number {
      for (let value = 0; ;) {
        const byte = bytes.readUInt8(at++);
        value = value * 0x80 + (byte & 0x7f);
        if (byte < 0x80) return value;
      }
    },
    place: () => at,
  };
}

/** These can hold old copies of rows. */
async function freePages(read: Pages): Promise<Set<number>> {
  const [first, free] = [await read(1), new Set<number>()];
  for (let trunk = first.readUInt32BE(FREE_LIST_AT); trunk > 0 && !free.has(trunk);) {
    const page = await read(trunk);
    free.add(trunk);
    for (let place = 0; place < page.readUInt32BE(4); place++) free.add(page.readUInt32BE(8 + 4 * place));
    trunk = page.readUInt32BE(0);
  }
  if (free.size !== first.readUInt32BE(FREE_COUNT_AT)) throw new RangeError('The list of free pages is damaged.');
  return free;
}

/** What does not fit on the leaf goes on along a chain of overflow pages. */
async function payloadOf(leaf: Buffer, at: number, size: number, read: Pages): Promise<Buffer> {
  const most = leaf.length - 35;
  if (size <= most) return leaf.subarray(at, at + size);
  const least = Math.floor(((leaf.length - 12) * 32) / 255) - 23;
  const spill = least + ((size - least) % (leaf.length - 4));
  const here = spill <= most ? spill : least;
  const pieces = [leaf.subarray(at, at + here)];
  for (let [next, left] = [leaf.readUInt32BE(at + here), size - here]; left > 0; left -= leaf.length - 4) {
    const page = await read(next);
    pieces.push(page.subarray(4));
    next = page.readUInt32BE(0);
  }
  return Buffer.concat(pieces, size);
}

/** By serial type, for the kinds of number that we store. */
const NUMBER_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

function valueOf(type: number, bytes: Buffer): string | number {
  if (type === 7) return bytes.readDoubleBE();
  if (type === 8 || type === 9) return type - 8;
  if (type < 7) return bytes.readIntBE(0, bytes.length);
  if (bytes.includes(0)) throw new RangeError('The text has been zeroed.');
  return bytes.toString();
}

function rowOf(record: Buffer, columns: string[]): Row {
  const header = numbersIn(record, 0);
  let at = header.next();
  const types = columns.map(() => header.next());
  if (header.place() !== at) throw new RangeError('The row has other columns.');
  const values = types.map((type, place) => {
    const length = NUMBER_BYTES[type] ?? (type - 13) / 2;
    return [columns[place], valueOf(type, record.subarray(at, (at += length)))];
  });
  return Object.fromEntries(values) as Row;
}

/** Damage, and another table's rows, show as reading out of range. */
const unlessOutOfRange = <T>(read: () => Promise<T>): Promise<T | null> =>
  read().catch((fault: unknown) => {
    if (fault instanceof RangeError) return null;
    throw fault;
  });

/** Of the rows that the table's index lists, as their keys by rowid, those that are whole on some leaf. */
export async function* strayRows(db: Database, table: keyof Tables, wanted: ReadonlyMap<number, Row>) {
  if (wanted.size === 0) return;
  const rowsOf = async <T>(query: ReturnType<typeof sql<T>>) => (await query.execute(db)).rows;
  const read: Pages = async (number) => {
    const [page] = await rowsOf<{ data: ArrayBuffer }>(
      sql`select data from sqlite_dbpage('source') where pgno = ${number}`,
    );
    if (!page) throw new RangeError('There is no such page.');
    return Buffer.from(page.data);
  };
  const free = await unlessOutOfRange(() => freePages(read));
  if (!free) return;
  const columns = await rowsOf<{ name: string }>(sql`select name from pragma_table_info(${table}, 'source')`);
  const names = columns.map(({ name }) => name);
  const leaves = await rowsOf<{ pgno: number }>(
    sql`select pgno from sqlite_dbpage('source') where unicode(substr(data, 1, 1)) = ${TABLE_LEAF}`,
  );

  async function rowAt(leaf: Buffer, cell: number) {
    const numbers = numbersIn(leaf, leaf.readUInt16BE(8 + 2 * cell));
    const [size, rowid] = [numbers.next(), numbers.next()];
    const key = wanted.get(rowid);
    const row = key && rowOf(await payloadOf(leaf, numbers.place(), size, read), names);
    const same = row && TABLES[table].key.every((column) => row[column] === key[column]);
    return same ? { rowid, row } : null;
  }

  for (const { pgno } of leaves.filter(({ pgno }) => !free.has(pgno))) {
    const leaf = await read(pgno);
    for (let cell = 0; cell < leaf.readUInt16BE(3); cell++) {
      const found = await unlessOutOfRange(() => rowAt(leaf, cell));
      if (found) yield found;
    }
  }
}
