import { listOf, msg, type Words } from '@/lib/language/words';
import type { Billing } from '@/lib/protocol';
import { isolated } from '@/lib/room/people/names';
import { say, t } from '../../_language/say';

const MULTIPLES: Record<number, Words> = { 0.5: msg('Half points'), 2: msg('Double points'), 3: msg('Triple points') };

/** What sets a round apart from a plain one. */
export function termsOf({ round }: Billing): string[] {
  if (!round) return [];
  const { counts, multiplier, top } = round;
  const worth =
    multiplier === 1 ? [] : [say(MULTIPLES[multiplier] ?? msg('Points × {multiplier, number}', { multiplier }))];
  return [
    ...(counts === 'none' ? [t('Just for fun')] : worth),
    ...(top === null ? [] : [t('the best few|Top {top}', { top })]),
  ];
}

export const roundNumber = ({ round }: Billing): string | null =>
  round && t('Round {number} of {total}', { number: round.number, total: round.of });

/** One short line with a number in it. */
const FIGURE = /^(?=.*\d).{1,14}$/u;

/** The first line of a list has a number too, so a figure with a line under it has to be money. */
const SUM_AND_LINE = /^(\p{Sc} ?\d[\d., ]{0,12}|\d[\d., ]{0,12}\p{Sc})\n+(.{1,80})$/u;

/** A slide's text as a total raised, if it is one. */
export function totalOf(text: string): { figure: string; line?: string } | null {
  const [, figure, line] = SUM_AND_LINE.exec(text) ?? [];
  if (figure) return { figure: figure.trim(), line };
  return FIGURE.test(text) ? { figure: text } : null;
}

/** Of names, in characters. More would be too small for the back row. */
const ROOM_FOR = 60;

export function jokerLine(names: string[]): string {
  if (names.length === 0) return t('Play your joker to double this round');
  const named = names.filter((_, place) => place === 0 || say(listOf(names.slice(0, place + 1))).length <= ROOM_FOR);
  return t('{count, plural, one {Joker} other {Jokers}}: {names}', {
    count: names.length,
    names: listOf(named.map(isolated), names.length),
  });
}
