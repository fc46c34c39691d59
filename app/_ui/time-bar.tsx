import { useLayoutEffect, useRef } from 'react';
import { timeLeft, type Countdown } from '@/lib/timing/countdown';
import { useLink } from '../_client/use-link';
import { classes } from './classes';
import { prefersStill } from './motion';

/** Drains with the clock. The browser animates it, so it costs no redraws. */
export function TimeBar({ clock, className }: { clock: Countdown; className?: string }) {
  const link = useLink();
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const duration = timeLeft(clock, link.clock.now());
    const from = `scaleX(${Math.min(1, duration / clock.length)})`;
    const frames = { transform: [from, clock.running ? 'scaleX(0)' : from] };
    const easing = prefersStill() ? `steps(${Math.ceil(duration / 1000) || 1})` : 'linear';
    const draining = bar.current?.animate(frames, { duration: clock.running ? duration : 0, easing, fill: 'forwards' });
    return () => draining?.cancel();
  }, [clock, link]);
  return (
    <div aria-hidden className={classes('overflow-hidden rounded-full bg-white/15', className)}>
      <div ref={bar} className="h-full origin-left bg-current" />
    </div>
  );
}
