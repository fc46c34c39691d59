/** White noise that is the same for the same seed, so that a render can be measured and compared. */
export function whiteNoise(samples: number, seed: number): Float32Array<ArrayBuffer> {
  const noise = new Float32Array(samples);
  let state = seed;
  for (let index = 0; index < samples; index++) {
    // xorshift32
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    noise[index] = state / 2 ** 31;
  }
  return noise;
}

const buffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Two seconds of noise, made once and shared by every drum in the context. */
export function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  let buffer = buffers.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    buffer.copyToChannel(whiteNoise(buffer.length, 0x2545f491), 0);
    buffers.set(context, buffer);
  }
  return buffer;
}
