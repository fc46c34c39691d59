import { Unzip, UnzipInflate } from 'fflate';
import { MAX_FILE_BYTES } from '@/lib/limits';

/** Deflate packs at most about a thousand to one, so this bounds how far past the limit one step can go. */
const STEP = 8192;
/** Charged for each part, so that countless empty ones also reach the limit. */
const PART_COST = 1024;

/** A zip's parts, or null past the limit. It counts the bytes that come out, since headers can claim any size. */
export function unpack(zip: Uint8Array): Map<string, Buffer> | null {
  const parts = new Map<string, Buffer>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    size += PART_COST;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (final) parts.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP) {
    unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    if (size > MAX_FILE_BYTES) return null;
  }
  return parts;
}
