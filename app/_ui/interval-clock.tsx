import type { Countdown } from '@/lib/timing/countdown';
import { t } from '../_language/say';
import { useTimeLeft } from '../_client/use-time-left';
import { ClockText } from './clock-text';

/** An interval ends when the host says so, and 0:00 would make them look late. */
export function IntervalClock({ clock, className }: { clock: Countdown; className?: string }) {
  return useTimeLeft(clock) > 0 ? (
    <ClockText clock={clock} className={className} />
  ) : (
    <span>{t('Any moment now')}</span>
  );
}
