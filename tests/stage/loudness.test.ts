import { expect, test } from 'vitest';
import { meter, RATE } from '../browser/support/loudness';

/** Each part is a frequency, a level in dB of full scale and a length in seconds. */
const tones = (...parts) =>
  Float32Array.from(
    parts.flatMap(([hertz, level, seconds]) =>
      Array.from(
        { length: seconds * RATE },
        (_, at) => 10 ** (level / 20) * Math.sin((2 * Math.PI * hertz * at) / RATE),
      ),
    ),
  );

test('the meter reads a full-scale tone of 997 Hz in one channel as −3.01 LUFS', () => {
  expect(meter([tones([997, 0, 1])]).lufs).toBeCloseTo(-3.01, 1);
});

test('it adds the channels, and its gate leaves a quiet stretch out', () => {
  const channel = tones([997, -23, 8], [997, -50, 4]);
  expect(Math.abs(meter([channel, channel]).lufs + 23)).toBeLessThan(0.15);
});

test('it shares the energy out among the bands', () => {
  const { low, high } = meter([tones([80, -10, 1], [1000, -10, 1], [9000, -10, 2])]);
  expect([low, high].map(Math.round)).toEqual([25, 50]);
});
