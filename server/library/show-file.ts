import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { openPromise, type Entry, type ZipFile as Reader } from 'yauzl';
import { ZipFile as Writer } from 'yazl';
import { msg } from '@/lib/language/words';
import { MAX_FILE_BYTES, MAX_SHOW_FILE_BYTES, MAX_VIDEO_BYTES, SHOW_FILE_TOO_LARGE } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { bundleOf, damaged, mediaIn, NOT_A_SHOW, readBundle, writeBundle } from '@/lib/shows/bundle';
import type { PreparedShow } from '@/lib/shows/prepared';
import { checkSpace, withTempFile } from '../disk';
import { causeOf, explain, Explained, isOutage } from '../faults';
import type { Services } from '../services';
import { unpack, type Lend } from './bundles';
import type { HostLibrary } from './library';

// A show's file is a zip of its bundle and its media. Entries are looked up by name, and no name is ever used as a path.

const BUNDLE = 'show.json';
const MOST_ENTRIES = 20_000;

const TOO_MANY_WORDS = new Refusal(
  'too-large',
  msg('The show’s questions take more than 20 MB. Choose smaller packs for its rounds.'),
);

export async function writeShowFile(show: PreparedShow, { media }: HostLibrary, { site }: Pick<Services, 'site'>) {
  const bundle = bundleOf(show, site);
  if (bundle instanceof Refusal) return bundle;
  const text = Buffer.from(writeBundle(bundle));
  if (text.length > MAX_FILE_BYTES) return TOO_MANY_WORDS;
  const files = new Map<string, ReadableStream<Uint8Array>>();
  let size = text.length;
  for (const [id, use] of mediaIn(bundle)) {
    const file = await media.serve(id);
    if (file instanceof Refusal || !file.body)
      return new Refusal(
        'unknown-media',
        msg('The picture or clip of {use} is missing. Add it again, or take it off.', { use }),
      );
    files.set(id, file.body);
    // An entry's name and headers take less than 300 bytes.
    size += Number(file.headers.get('Content-Length')) + 300;
  }
  // Better to learn it now than on the other laptop.
  if (size > MAX_SHOW_FILE_BYTES) return new Refusal('too-large', SHOW_FILE_TOO_LARGE);

  // It starts to read at once, so it is made only when nothing is left to refuse.
  const zip = new Writer();
  const output = zip.outputStream as Readable;
  const fail = (fault: Error) => output.destroy(fault);
  zip.on('error', fail);
  zip.addBuffer(text, BUNDLE);
  for (const [id, body] of files)
    zip.addReadStreamLazy(`media/${id}`, { compress: false }, (take) =>
      take(null, Readable.from(body, { objectMode: false }).on('error', fail)),
    );
  zip.end();
  return new Response(Readable.toWeb(output) as ReadableStream, { headers: { 'Content-Type': 'application/zip' } });
}

async function entriesOf(zip: Reader): Promise<Map<string, Entry> | Refusal> {
  if (zip.entryCount > MOST_ENTRIES) return NOT_A_SHOW;
  const entries = new Map<string, Entry>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileName, entry);
    size += entry.uncompressedSize;
  }
  return size > MAX_SHOW_FILE_BYTES ? new Refusal('too-large', SHOW_FILE_TOO_LARGE) : entries;
}

/** The reader holds an entry to the size that it states, but leaves its checksum to us. */
async function* bytesOf(zip: Reader, entry: Entry): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    sum = crc32(chunk, sum);
    yield chunk;
  }
  if (sum !== entry.crc32) throw new Explained(msg('{file} has been changed.', { file: entry.fileName }));
}

const unreadable = (fault: unknown) =>
  damaged(fault instanceof Explained ? fault.words : `${causeOf(fault).replace(/\.$/, '')}.`);

const noSpace = (fault: unknown) =>
  new Refusal('not-saved', msg('The show could not be unpacked: {cause}.', { cause: explain(fault) }));

/** Null once it is at `path`. */
function extract(zip: Reader, entry: Entry, path: string): Promise<Refusal | null> {
  return checkSpace(dirname(path), entry.uncompressedSize).then(
    () =>
      writeFile(path, bytesOf(zip, entry)).then(
        () => null,
        (fault) => (isOutage(fault) ? noSpace : unreadable)(fault),
      ),
    noSpace,
  );
}

/** Puts the packs and media of the file at `path` in the library, and gives its show. */
export async function readShowFile(path: string, library: HostLibrary, services: Pick<Services, 'site' | 'clock'>) {
  const zip = await openPromise(path, { autoClose: false }).catch(() => null);
  if (!zip)
    return new Refusal('bad-file', msg('That is not a show’s file, or it has been cut short. Save or copy it again.'));
  try {
    const entries = await entriesOf(zip).catch(unreadable);
    if (entries instanceof Refusal) return entries;
    const listing = entries.get(BUNDLE);
    if (!listing) return NOT_A_SHOW;
    if (listing.uncompressedSize > MAX_FILE_BYTES) return TOO_MANY_WORDS;
    const bundle = await json(bytesOf(zip, listing))
      .then((written) => readBundle(written, services.site.games, services.site.translator('en').say))
      .catch(unreadable);
    if (bundle instanceof Refusal) return bundle;

    const uses = mediaIn(bundle);
    const lend: Lend = async (id, add) => {
      const entry = entries.get(`media/${id}`);
      const use = uses.get(id) ?? id;
      if (!entry) return damaged(msg('the picture or clip of {use} is missing.', { use }));
      if (entry.uncompressedSize > MAX_VIDEO_BYTES)
        return new Refusal('too-large', msg('The picture or clip of {use} is too large.', { use }));
      return withTempFile(async (file) => (await extract(zip, entry, file)) ?? add(await openAsBlob(file)));
    };
    return await unpack(bundle, lend, library, services);
  } finally {
    zip.close();
  }
}
