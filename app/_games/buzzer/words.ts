import { letterOf } from '@/lib/words';

/** Past a few seconds it is no longer a race, and milliseconds would only be clutter. */
export const gapText = (gap: number): string =>
  gap < 10_000 ? `+${gap} ms` : gap < 600_000 ? `+${Math.round(gap / 1000)} s` : 'later';

export const lockoutText = (lockoutMs: number): string => `${lockoutMs / 1000} s`;

/** With its letter, if it is one of some options. */
export const answerText = (answer: string, options: string[]): string =>
  options.includes(answer) ? `${letterOf(options.indexOf(answer))}: ${answer}` : answer;
