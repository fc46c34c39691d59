import { whiteNoise } from './noise';

/** At full volume. */
const BUSES = {
  effects: { level: 0.8, reverb: 0.55 },
  music: { level: 0.8, reverb: 0.55 },
  // With the limiter's make-up gain, a clip comes out about as loud as it went in.
  clips: { level: 0.6, reverb: 0 },
};
const REVERB_SECONDS = 1.5;

type BusName = keyof typeof BUSES;

/** Dark, decaying noise, different in each ear, which is what gives the mono instruments their width. */
function hall(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const response = context.createBuffer(2, Math.round(REVERB_SECONDS * sampleRate), sampleRate);
  const preDelay = 0.015 * sampleRate;
  [0x1b873593, 0x5bd1e995].forEach((seed, channel) => {
    let smoothed = 0;
    const samples = whiteNoise(response.length, seed).map((sample, index) => {
      const progress = index / response.length;
      smoothed += (sample - smoothed) * (0.5 - 0.4 * progress);
      return index < preDelay ? 0 : smoothed * 0.001 ** progress;
    });
    response.copyToChannel(samples, channel);
  });
  return response;
}

/** Straight up to 0.9, then bending towards 0.99. It spans inputs of ±2, so the signal is halved on the way in. */
function ceilingCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: 2049 }, (_, index) => {
    const sample = index / 512 - 2;
    const excess = Math.abs(sample) - 0.9;
    return excess <= 0 ? sample : Math.sign(sample) * (0.9 + 0.09 * Math.tanh(excess / 0.09));
  });
}

/** Music drops by this share of itself under a cue or a clip whose average size reaches `DUCKS_FULLY_AT`. */
const DUCKS_BY = 0.6;
const DUCKS_FULLY_AT = 0.03;

/** Turns `gain` down while there is sound in the node that it returns. */
function sidechain(context: BaseAudioContext, gain: AudioParam): AudioNode {
  const rectifier = new WaveShaperNode(context, { curve: [1, 0, 1] });
  rectifier
    // A low-pass's Q is in decibels, and at this one it does not overshoot.
    .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: 2.5, Q: -6 }))
    .connect(new GainNode(context, { gain: 1 / DUCKS_FULLY_AT }))
    .connect(new WaveShaperNode(context, { curve: [0, 0, -DUCKS_BY] }))
    .connect(gain);
  return rectifier;
}

/** The chain from the instruments to the speakers, in a live or an offline context. */
export class Master {
  private readonly limiter: DynamicsCompressorNode;
  private readonly hall: AudioBuffer;
  private readonly ducked: GainNode;
  private readonly sidechain: AudioNode;

  constructor(private readonly context: BaseAudioContext) {
    this.hall = hall(context);
    // The node adds make-up gain of its own, about 3 dB with these settings.
    this.limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    // A compressor is no brick wall: the ceiling rounds off what gets past it.
    this.limiter
      .connect(new GainNode(context, { gain: 0.5 }))
      .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
      .connect(context.destination);
    this.ducked = new GainNode(context);
    this.ducked.connect(this.limiter);
    this.sidechain = sidechain(context, this.ducked.gain);
  }

  /** Each bus has its own reverb ahead of its fader, so that cutting the bus cuts its echoes too. */
  openBus(name: BusName, volume: number): Bus {
    const { context } = this;
    const { level, reverb } = BUSES[name];
    // Squared, a slider's steps sound about even.
    const gainAt = (percent: number) => level * (percent / 100) ** 2;
    const input = new GainNode(context);
    const fader = new GainNode(context, { gain: gainAt(volume) });
    input.connect(fader);
    for (const next of name === 'music' ? [this.ducked] : [this.limiter, this.sidechain]) fader.connect(next);
    if (reverb > 0) {
      input
        .connect(new GainNode(context, { gain: reverb }))
        .connect(new ConvolverNode(context, { buffer: this.hall }))
        .connect(fader);
    }
    return {
      input,
      setVolume: (percent) => void fader.gain.setTargetAtTime(gainAt(percent), context.currentTime, 0.01),
      cut: () => fadeAway(fader, 0.04),
    };
  }
}

export interface Bus {
  input: AudioNode;
  /** From 0 to 100. */
  setVolume: (percent: number) => void;
  /** Silences the bus for good, with everything scheduled into it. */
  cut: () => void;
}

/** Fades from wherever the gain stands, and then unplugs it so that what feeds it can be collected. */
export function fadeAway(fader: GainNode, seconds: number): void {
  fader.gain.setTargetAtTime(0, fader.context.currentTime, seconds / 5);
  setTimeout(() => fader.disconnect(), seconds * 2000 + 100);
}
