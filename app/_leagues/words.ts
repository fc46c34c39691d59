import type { Instant } from '@/lib/timing/time';

const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** For the head of a column. */
export const dayOf = (date: Instant): string => DAY.format(date);

export const dateOf = (date: Instant): string => DATE.format(date);
