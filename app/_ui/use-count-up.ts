import { useEffect, useRef, useState } from 'react';
import { prefersStill } from './motion';

const LENGTH = 450;

/** A number that runs to each new value. */
export function useCountUp(target: number): number {
  const [shown, setShown] = useState(target);
  const latest = useRef(target);
  useEffect(() => {
    const [from, began] = [latest.current, performance.now()];
    if (from === target) return;
    const still = prefersStill();
    let frame = requestAnimationFrame(function step() {
      const done = still ? 1 : Math.min(1, (performance.now() - began) / LENGTH);
      latest.current = Math.round(target + (from - target) * (1 - done) ** 3);
      setShown(latest.current);
      if (done < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return shown;
}
