import { whiteNoise } from './noise';
import type { Effect } from './score';

/** Seconds. */
const LENGTH = 4.2;
const CLAP = 0.04;

const PEOPLE = 48;
const PEAK = 0.6;

/** One pair of hands: bursts of noise through the resonance of their palms, at their own pace, until they tire. */
function addClapper(samples: Float32Array, rate: number, seed: number): void {
  const noise = whiteNoise(rate / 4, seed);
  let drawn = 8;
  const chance = () => ((noise[drawn++ % noise.length] ?? 0) + 1) / 2;
  const [pitch, gap, strength] = [800 + 2200 * chance() ** 2, 0.2 + 0.12 * chance(), 0.25 + chance() ** 3];
  const [from, until] = [0.45 * chance() ** 2, (LENGTH - CLAP) * (0.55 + 0.45 * chance())];
  const ring = Math.exp((-Math.PI * pitch) / 2.5 / rate);
  const turn = 2 * ring * Math.cos((2 * Math.PI * pitch) / rate);
  const decay = Math.exp(-7 / (CLAP * rate));
  for (let at = from; at < until; at += gap * (0.85 + 0.3 * chance())) {
    const start = Math.floor(at * rate);
    let [level, last, before] = [strength * (1 - 0.7 * (at / LENGTH) ** 2), 0, 0];
    for (let index = start; index < start + CLAP * rate; index++) {
      const burst = (2 * chance() - 1) * (level *= decay);
      const now = burst + turn * last - ring * ring * before;
      samples[index] = (samples[index] ?? 0) + (now - before) * (1 - ring) + 0.15 * burst;
      before = last;
      last = now;
    }
  }
}

const buffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Hundreds of claps are worked out once, as each would otherwise need nodes of its own. */
function crowd(context: BaseAudioContext): AudioBuffer {
  const { sampleRate: rate } = context;
  const buffer = context.createBuffer(2, Math.ceil(LENGTH * rate), rate);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let person = side; person < PEOPLE; person += 2) addClapper(samples, rate, 0x9e3779b9 * (person + 1));
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    // Rounding off the nearest claps lets the rest of the room be heard.
    samples.set(samples.map((sample) => PEAK * Math.tanh((2.5 * sample) / peak)));
  }
  buffers.set(context, buffer);
  return buffer;
}

export const applause: Effect = (out, at) => {
  const source = new AudioBufferSourceNode(out.context, { buffer: buffers.get(out.context) ?? crowd(out.context) });
  source.connect(out);
  source.start(at);
};
