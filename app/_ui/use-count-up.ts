import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { onTheWay } from '@/lib/money';
import { prefersStill } from './motion';

const LENGTH = 450;

/** It starts this far in, so that the first frame after a key already shows a change. */
const HEAD_START = 16;

/** A number that runs to each new value, through multiples of the step that `stepOf` gives for the distance. */
export function useCountUp(target: number, stepOf?: (from: number, to: number) => number): number {
  const strideOf = useEffectEvent((from: number) => stepOf?.(from, target) ?? 1);
  const [shown, setShown] = useState(target);
  const latest = useRef(target);
  useLayoutEffect(() => {
    const [from, began] = [latest.current, performance.now() - HEAD_START];
    if (from === target) return;
    const [still, stride] = [prefersStill(), strideOf(from)];
    let frame = 0;
    function step() {
      const done = still ? 1 : Math.min(1, (performance.now() - began) / LENGTH);
      latest.current = onTheWay(target + (from - target) * (1 - done) ** 3, target, stride);
      setShown(latest.current);
      if (done < 1) frame = requestAnimationFrame(step);
    }
    step();
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return shown;
}
