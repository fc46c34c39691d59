import type { Effect } from './score';

/** A host's file, with the gain that makes it about as loud as the sound that it replaces. */
export interface Recording {
  buffer: AudioBuffer;
  gain: number;
}

/** The RMS of a built-in sound's loudest moment, and the highest peak that leaves the limiter alone. */
const LOUDNESS = 0.16;
const PEAK = 0.6;
/** More would turn a near-silent file into hiss. */
const MOST_GAIN = 8;

/** Seconds. */
const MOMENT = 0.2;
const LONGEST_EFFECT = 20;
const FADE = 1;

export function recordingOf(buffer: AudioBuffer): Recording {
  const span = Math.min(buffer.length, Math.round(MOMENT * buffer.sampleRate));
  let [peak, most] = [0, 0];
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0, energy = 0; index < samples.length; index++) {
      const sample = samples[index] ?? 0;
      energy = (index % span === 0 ? 0 : energy) + sample * sample;
      peak = Math.max(peak, Math.abs(sample));
      most = Math.max(most, energy);
    }
  }
  return { buffer, gain: Math.min(MOST_GAIN, PEAK / peak, LOUDNESS / Math.sqrt(most / span)) };
}

const latest = new WeakMap<Recording, AudioBufferSourceNode>();

/** A whole song given as a cue fades out, and makes way for itself when the cue comes again. */
export function effectOf(recording: Recording, wait = 0): Effect {
  return (out, at) => {
    const start = at + wait;
    const source = new AudioBufferSourceNode(out.context, { buffer: recording.buffer });
    const level = new GainNode(out.context, { gain: recording.gain });
    level.gain.setTargetAtTime(0, start + LONGEST_EFFECT - FADE, FADE / 5);
    source.connect(level).connect(out);
    source.onended = () => level.disconnect();
    source.start(start, 0, LONGEST_EFFECT);
    latest.get(recording)?.stop(start);
    latest.set(recording, source);
  };
}
