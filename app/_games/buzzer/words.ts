import { letterOf } from '@/lib/words';
import { t } from '../../_language/say';

/** Past a few seconds it is no longer a race, and milliseconds would only be clutter. */
export function gapText(gap: number): string {
  if (gap < 10_000) return t('+{milliseconds} ms', { milliseconds: gap });
  return gap < 600_000 ? t('+{seconds} s', { seconds: Math.round(gap / 1000) }) : t('buzzed|later');
}

export const lockoutText = (lockoutMs: number): string => t('{seconds, number} s', { seconds: lockoutMs / 1000 });

/** With its letter, if it is one of some options. */
export const answerText = (answer: string, options: string[]): string =>
  options.includes(answer) ? `${letterOf(options.indexOf(answer))}: ${answer}` : answer;
