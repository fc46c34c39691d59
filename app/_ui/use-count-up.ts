import { useLayoutEffect, useRef, useState } from 'react';
import { prefersStill } from './motion';

const LENGTH = 450;

/** It starts this far in, so that the first frame after a key already shows a change. */
const HEAD_START = 16;

/** A number that runs to each new value. */
export function useCountUp(target: number): number {
  const [shown, setShown] = useState(target);
  const latest = useRef(target);
  useLayoutEffect(() => {
    const [from, began] = [latest.current, performance.now() - HEAD_START];
    if (from === target) return;
    const still = prefersStill();
    let frame = 0;
    function step() {
      const done = still ? 1 : Math.min(1, (performance.now() - began) / LENGTH);
      latest.current = Math.round(target + (from - target) * (1 - done) ** 3);
      setShown(latest.current);
      if (done < 1) frame = requestAnimationFrame(step);
    }
    step();
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return shown;
}
