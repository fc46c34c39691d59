import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

function chunk(name: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

/** A PNG of coloured bands. */
export function picture(width = 4, height = 3): Buffer {
  const row = Buffer.from([
    0,
    ...Array.from({ length: width * 3 }, (_, at) => (Math.floor((at / 3 / width) * 3) === at % 3 ? 230 : 60)),
  ]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A WAV of this many bytes, at 8,000 a second. */
export function clip(size: number): Buffer {
  const wav = Buffer.alloc(size, Buffer.from([128, 150, 160, 150, 128, 106, 96]));
  wav.write('RIFF    WAVEfmt ');
  wav.write('1000000001000100401f0000401f00000100080064617461', 16, 'hex');
  wav.writeUInt32LE(size - 8, 4);
  wav.writeUInt32LE(size - 44, 40);
  return wav;
}

/** A file from `tests/fixtures/media`. */
export const recorded = (name: string): Buffer => readFileSync(new URL(`../fixtures/media/${name}`, import.meta.url));

/** An MP4 that ends in a box of padding, so that it has this many bytes. */
export function video(size: number): Buffer {
  const real = recorded('video.mp4');
  const padding = Buffer.alloc(size - real.length - 8, 'a pattern that no piece is a multiple of');
  return Buffer.concat([real, word(padding.length + 8), Buffer.from('free'), padding]);
}
