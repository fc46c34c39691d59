import type { Track } from './score';

/** Shapes a built-in track for small speakers: less of the bass that they cannot play, room for a voice, and more sparkle. */
export function voicing(out: AudioNode, { trim = 0 }: Track): AudioNode {
  const { context } = out;
  const input = new GainNode(context, { gain: 10 ** ((4 + trim) / 20) });
  input
    .connect(new BiquadFilterNode(context, { type: 'lowshelf', frequency: 190, gain: -9 }))
    .connect(new BiquadFilterNode(context, { type: 'peaking', frequency: 2200, Q: 1, gain: -3 }))
    .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 4000, gain: 4 }))
    .connect(out);
  return input;
}
