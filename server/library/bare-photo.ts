import { msg } from '@/lib/language/words';
import { MAX_PHOTO_SIDE } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';

// JPEG's markers, each of which follows a byte of 0xFF.
const [START, END, SCAN] = [0xd8, 0xd9, 0xda];
/** Baseline, extended and progressive: the frames that browsers draw. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** With the Huffman tables, the quantisation tables and the restart interval, they are all that drawing needs. */
const NEEDED = [...FRAMES, 0xc4, 0xdb, 0xdd, SCAN];

const NOT_JPEG = new Refusal('bad-file', msg('A photo has to be a whole JPEG file.'));

/** In a scan, 0xFF is followed by a zero or a restart marker. Anything else is the next segment. */
function endOfScan(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at !== -1; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return bytes.length;
}

/** The picture alone: no place, time, camera, thumbnail or comment, and nothing after its end. */
export function barePhoto(bytes: Buffer): Buffer | Refusal {
  if (bytes[0] !== 0xff || bytes[1] !== START) return NOT_JPEG;
  const kept: Buffer[] = [];
  let at = 2;
  while (bytes[at] === 0xff && at + 4 <= bytes.length && bytes[at + 1] !== END) {
    const marker = bytes.readUInt8(at + 1);
    const stated = at + 2 + bytes.readUInt16BE(at + 2);
    const end = marker === SCAN ? endOfScan(bytes, stated) : stated;
    if (NEEDED.includes(marker)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  const [frame, ...others] = kept.filter((segment) => FRAMES.includes(segment.readUInt8(1)));
  const whole = bytes[at] === 0xff && bytes[at + 1] === END && kept.some((segment) => segment[1] === SCAN);
  if (!whole || !frame || frame.length < 9 || others.length > 0) return NOT_JPEG;
  const [width, height] = [frame.readUInt16BE(7), frame.readUInt16BE(5)];
  if (width === 0 || height === 0) return NOT_JPEG;
  if (Math.max(width, height) > MAX_PHOTO_SIDE)
    return new Refusal(
      'too-large',
      msg('This photo is {width} by {height} pixels, and a side can have {most}.', {
        width,
        height,
        most: MAX_PHOTO_SIDE,
      }),
    );
  return Buffer.concat([bytes.subarray(0, 2), ...kept, bytes.subarray(at, at + 2)]);
}
