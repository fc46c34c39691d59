/** In milliseconds. A frame that takes longer has missed its turn at 60 a second, or at 24. */
const LATE = { at60: 25, always: 45 };
const SAMPLE = 1000;
/** Watching frames makes a page draw them, so it rests after a sample that goes well. */
const REST = 5000;
/** A scene's entrance or another program can spoil one or two. */
const BAD_SAMPLES = 3;

/**
 * Calls back once this machine has shown that it cannot keep up, as one with no graphics card cannot: most of its time
 * goes on late frames, second after second. Returns what stops the watch.
 */
export function watchForStrain(strained: () => void): () => void {
  // A steady 30 a second is a slow screen, or a stream's setting.
  let late = LATE.always;
  let stop = () => {};
  function sample(badSoFar: number) {
    let [last, watched, lost] = [Infinity, 0, 0];
    let frame = requestAnimationFrame(function watch(now) {
      const gap = now - last;
      last = now;
      // A longer gap is a page that was hidden or asleep.
      if (gap > 0 && gap < SAMPLE) {
        if (gap < LATE.at60) late = LATE.at60;
        watched += gap;
        if (gap > late) lost += gap;
      }
      if (watched < SAMPLE) frame = requestAnimationFrame(watch);
      else if (lost > watched / 2) return badSoFar + 1 < BAD_SAMPLES ? sample(badSoFar + 1) : strained();
      else {
        const rest = setTimeout(sample, REST, 0);
        stop = () => clearTimeout(rest);
      }
    });
    stop = () => cancelAnimationFrame(frame);
  }
  sample(0);
  return () => stop();
}
