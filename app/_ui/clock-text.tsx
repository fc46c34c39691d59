import { formatTime, type Countdown } from '@/lib/timing/countdown';
import { useTimeLeft } from '../_client/use-time-left';

/** Minutes and seconds, or with `bare` the seconds alone. */
export function ClockText({ clock, bare, className }: { clock: Countdown; bare?: boolean; className?: string }) {
  const left = useTimeLeft(clock);
  return (
    <span role="timer" data-urgent={(clock.running && left <= 10_000) || undefined} className={className}>
      {bare ? Math.ceil(left / 1000) : formatTime(left)}
    </span>
  );
}
