import { useEffect, useState } from 'react';

/** A frame that takes longer than this has missed its turn on a 60 Hz screen. */
const LATE = 25;
const SAMPLE = 1000;
/** Watching frames makes a page draw them, so it rests between samples that go well. */
const REST = 5000;
/** A scene's entrance or another program can spoil one or two. */
const BAD_SAMPLES = 3;

/** Calls back with whether most of the next second went on late frames. A hidden page draws none, and waits. */
function sample(done: (bad: boolean) => void): () => void {
  let [last, watched, lost] = [0, 0, 0];
  let frame = requestAnimationFrame(function watch(now) {
    // A gap this long is a page that was hidden or asleep.
    const gap = last > 0 && now - last < SAMPLE ? now - last : 0;
    last = now;
    watched += gap;
    if (gap > LATE) lost += gap;
    if (watched < SAMPLE) frame = requestAnimationFrame(watch);
    else done(lost > watched / 2);
  });
  return () => cancelAnimationFrame(frame);
}

/** True from when this machine has shown that it cannot keep up, as one with no graphics card cannot. */
export function useStrained(): boolean {
  const [strained, setStrained] = useState(false);
  useEffect(() => {
    let stop = () => {};
    function look(badSoFar: number) {
      stop = sample((bad) => {
        if (bad) return badSoFar + 1 < BAD_SAMPLES ? look(badSoFar + 1) : setStrained(true);
        const rest = setTimeout(look, REST, 0);
        stop = () => clearTimeout(rest);
      });
    }
    look(0);
    return () => stop();
  }, []);
  return strained;
}
