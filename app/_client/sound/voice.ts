import { noiseBuffer } from './noise';

/** Seconds, but for `peak`, a gain, and `sustain`, the share of the peak left at the end of the hold. */
interface Envelope {
  peak: number;
  attack?: number;
  hold?: number;
  sustain?: number;
  release: number;
}

/** A frequency in hertz, then where it glides to and how many seconds into the note it arrives. */
type Sweep = readonly [start: number, ...points: (readonly [hertz: number, after: number])[]];

/** A release has fallen by 50 dB when it is faded out. */
const RELEASED = 0.003;
const FADE_OUT = 0.005;

/** One note or chord: sources, through optional filters, under an envelope. It stops and unplugs itself. */
export class Voice {
  private readonly amplifier: GainNode;
  private readonly end: number;
  private input: AudioNode;

  constructor(
    out: AudioNode,
    private readonly at: number,
    { peak, attack = 0.003, hold = 0, sustain = 1, release }: Envelope,
  ) {
    const letGo = at + attack + hold;
    this.end = letGo + release + FADE_OUT;
    // The default gain of 1 could let a sample through before the envelope's first point, as a click.
    this.amplifier = this.input = new GainNode(out.context, { gain: 0 });
    this.amplifier.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(peak, at + attack)
      .linearRampToValueAtTime(peak * sustain, letGo)
      .exponentialRampToValueAtTime(peak * sustain * RELEASED || Number.EPSILON, letGo + release)
      .linearRampToValueAtTime(0, this.end);
    this.amplifier.connect(out);
  }

  /** Filters the sources added after it. */
  filter(type: BiquadFilterType, cutoff: Sweep, Q = 0.7): this {
    const filter = new BiquadFilterNode(this.input.context, { type, Q, frequency: cutoff[0] });
    // Otherwise a sweep recalculates the filter for every sample.
    filter.frequency.automationRate = 'k-rate';
    this.glide(filter.frequency, cutoff);
    filter.connect(this.input);
    this.input = filter;
    return this;
  }

  /** `detune` is in cents. */
  tone(type: OscillatorType, pitch: Sweep, detune = 0): this {
    const oscillator = new OscillatorNode(this.input.context, { type, frequency: pitch[0] * 2 ** (detune / 1200) });
    this.glide(oscillator.frequency, pitch, 2 ** (detune / 1200));
    oscillator.start(this.at);
    return this.plugIn(oscillator);
  }

  noise(): this {
    const { context } = this.input;
    const source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true });
    // Each stroke starts somewhere else in the noise, or a roll would sound like a machine gun.
    source.start(this.at, (this.at * 7.31) % 1);
    return this.plugIn(source);
  }

  private glide(param: AudioParam, [start, ...points]: Sweep, ratio = 1): void {
    if (points.length > 0) param.setValueAtTime(start * ratio, this.at);
    for (const [hertz, after] of points) param.exponentialRampToValueAtTime(hertz * ratio, this.at + after);
  }

  private plugIn(source: AudioScheduledSourceNode): this {
    source.connect(this.input);
    source.stop(this.end);
    source.onended = () => this.amplifier.disconnect();
    return this;
  }
}
