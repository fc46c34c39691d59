import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { openPromise, type Entry, type ZipFile as Reader } from 'yauzl';
import { ZipFile as Writer } from 'yazl';
import { MAX_FILE_BYTES, MAX_MEDIA_BYTES, MAX_SHOW_FILE_BYTES, SHOW_FILE_TOO_LARGE } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { bundleOf, damaged, mediaIn, NOT_A_SHOW, readBundle, writeBundle } from '@/lib/shows/bundle';
import type { PreparedShow } from '@/lib/shows/prepared';
import { causeOf } from '../faults';
import type { Services } from '../services';
import { unpack } from './bundles';
import type { HostLibrary } from './library';

// A show's file is a zip of its bundle and its media. Entries are looked up by name, and no name is ever used as a path.

const BUNDLE = 'show.json';
const MOST_ENTRIES = 20_000;

const TOO_MANY_WORDS = new Refusal(
  'too-large',
  'The show’s questions take more than 20 MB. Choose smaller packs for its rounds.',
);

export async function writeShowFile(show: PreparedShow, { media }: HostLibrary, { site }: Pick<Services, 'site'>) {
  const bundle = bundleOf(show, site);
  if (bundle instanceof Refusal) return bundle;
  const text = Buffer.from(writeBundle(bundle));
  if (text.length > MAX_FILE_BYTES) return TOO_MANY_WORDS;
  const zip = new Writer();
  const output = zip.outputStream as Readable;
  zip.on('error', (fault: Error) => output.destroy(fault));
  zip.addBuffer(text, BUNDLE);
  for (const [id, use] of mediaIn(bundle)) {
    const file = await media.serve(id);
    if (file instanceof Refusal || !file.body)
      return new Refusal('unknown-media', `The picture or clip of ${use} is missing. Add it again, or take it off.`);
    const { body } = file;
    zip.addReadStreamLazy(`media/${id}`, { compress: false }, (take) =>
      take(
        null,
        Readable.from(body).on('error', (fault) => output.destroy(fault)),
      ),
    );
  }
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
async function bytesOf(zip: Reader, entry: Entry): Promise<Buffer | Refusal> {
  const bytes = await zip.openReadStreamPromise(entry).then(buffer);
  return crc32(bytes) === entry.crc32 ? bytes : damaged(`${entry.fileName} has been changed.`);
}

const unreadable = (fault: unknown) => damaged(`${causeOf(fault).replace(/\.$/, '')}.`);

/** Puts the packs and media of the file at `path` in the library, and gives its show. */
export async function readShowFile(path: string, library: HostLibrary, services: Pick<Services, 'site' | 'clock'>) {
  const zip = await openPromise(path, { autoClose: false }).catch(() => null);
  if (!zip)
    return new Refusal('bad-file', 'That is not a show’s file, or it has been cut short. Save or copy it again.');
  try {
    const entries = await entriesOf(zip).catch(unreadable);
    if (entries instanceof Refusal) return entries;
    const listing = entries.get(BUNDLE);
    if (!listing) return NOT_A_SHOW;
    if (listing.uncompressedSize > MAX_FILE_BYTES) return TOO_MANY_WORDS;
    const bundle = await bytesOf(zip, listing)
      .then((text) => (text instanceof Refusal ? text : readBundle(JSON.parse(String(text)), services.site.games)))
      .catch(unreadable);
    if (bundle instanceof Refusal) return bundle;

    const uses = mediaIn(bundle);
    const mediaOf = async (id: string) => {
      const entry = entries.get(`media/${id}`);
      const use = uses.get(id);
      if (!entry) return damaged(`the picture or clip of ${use} is missing.`);
      if (entry.uncompressedSize > MAX_MEDIA_BYTES)
        return new Refusal('too-large', `The picture or clip of ${use} is too large.`);
      return bytesOf(zip, entry).catch(unreadable);
    };
    return await unpack(bundle, mediaOf, library, services);
  } finally {
    zip.close();
  }
}
