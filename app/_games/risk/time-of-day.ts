import type { Instant } from '@/lib/timing/time';
import { locale } from '../../_language/say';

// Finishing times, in this browser's time zone.

const two = (count: number) => String(count).padStart(2, '0');

/** The browser's own habit, such as a 24-hour clock, as long as it is in the page's language. */
function clockLocale(): string {
  const own = new Intl.DateTimeFormat().resolvedOptions().locale;
  return new Intl.Locale(own).language === new Intl.Locale(locale()).language ? own : locale();
}

/** As the room would say it. */
export const timeOf = (at: Instant): string => new Date(at).toLocaleTimeString(clockLocale(), { timeStyle: 'short' });

/** As a time field holds it: "21:30". */
export function fieldTimeOf(at: Instant): string {
  const date = new Date(at);
  return `${two(date.getHours())}:${two(date.getMinutes())}`;
}

/** As the options take it: "21:30+01:00". */
export function withOffset(time: string): string {
  const behind = new Date().getTimezoneOffset();
  return `${time}${behind > 0 ? '-' : '+'}${two(Math.floor(Math.abs(behind) / 60))}:${two(Math.abs(behind) % 60)}`;
}
