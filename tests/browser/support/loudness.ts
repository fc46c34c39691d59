// A loudness meter after ITU-R BS.1770, for one or two channels at 48 kHz.

export const RATE = 48_000;

type Biquad = [b0: number, b1: number, b2: number, a1: number, a2: number];

/** The standard's K-weighting: a shelf for the listener's head, and a high-pass. */
const K_WEIGHTING: Biquad[] = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

function filtered(samples: Float32Array, stages: Biquad[]) {
  const out = samples.slice();
  for (const [b0, b1, b2, a1, a2] of stages) {
    for (let index = 0, near = 0, far = 0; index < out.length; index++) {
      const sample = out[index];
      const result = b0 * sample + near;
      near = b1 * sample - a1 * result + far;
      far = b2 * sample - a2 * result;
      out[index] = result;
    }
  }
  return out;
}

/** An eighth-order Butterworth filter. */
function butterworth(passes: 'low' | 'high', hertz: number): Biquad[] {
  const angle = (2 * Math.PI * hertz) / RATE;
  const cosine = Math.cos(angle);
  return [1, 3, 5, 7].map((pole) => {
    const alpha = Math.sin(angle) * Math.cos((pole * Math.PI) / 16);
    const [edge, middle] = passes === 'low' ? [(1 - cosine) / 2, 1 - cosine] : [(1 + cosine) / 2, -1 - cosine];
    return [edge, middle, edge, -2 * cosine, 1 - alpha].map((term) => term / (1 + alpha)) as Biquad;
  });
}

/** The mean square, summed over the channels. */
function power(channels: Float32Array[], from = 0, to = channels[0].length) {
  let total = 0;
  for (const samples of channels) for (let index = from; index < to; index++) total += samples[index] ** 2;
  return total / (to - from);
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const lufsOf = (power: number) => -0.691 + 10 * Math.log10(power);

/** Over blocks of 400 ms that overlap by three quarters, less those that the two gates leave out. */
function integrated(channels: Float32Array[]) {
  const weighted = channels.map((samples) => filtered(samples, K_WEIGHTING));
  const blocks = [];
  for (let from = 0; from + 0.4 * RATE <= channels[0].length; from += 0.1 * RATE)
    blocks.push(power(weighted, from, from + 0.4 * RATE));
  const audible = blocks.filter((block) => lufsOf(block) > -70);
  const gate = lufsOf(mean(audible)) - 10;
  return lufsOf(mean(audible.filter((block) => lufsOf(block) > gate)));
}

/** `high` and `low` are the percentages of the energy above 4 kHz and below 200 Hz. */
export function meter(channels: Float32Array[]) {
  const through = (stages: Biquad[]) => channels.map((samples) => filtered(samples, stages));
  const share = (stages: Biquad[]) => (100 * power(through(stages))) / power(channels);
  return {
    lufs: integrated(channels),
    /** Without what lies below 200 Hz, which a laptop's speakers cannot play. */
    onLaptop: integrated(through(butterworth('high', 200))),
    high: share(butterworth('high', 4000)),
    low: share(butterworth('low', 200)),
  };
}
