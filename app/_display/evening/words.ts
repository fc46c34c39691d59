import type { Billing } from '@/lib/protocol';
import { isolated } from '@/lib/room/people/names';
import { listOf } from '@/lib/words';

const MULTIPLES: Record<number, string> = { 0.5: 'Half points', 2: 'Double points', 3: 'Triple points' };

/** What sets a round apart from a plain one. */
export function termsOf({ round }: Billing): string[] {
  if (!round) return [];
  const { counts, multiplier, top } = round;
  const worth = multiplier === 1 ? [] : [MULTIPLES[multiplier] ?? `Points × ${multiplier}`];
  return [...(counts === 'none' ? ['Just for fun'] : worth), ...(top === null ? [] : [`Top ${top}`])];
}

export const numberOf = ({ round }: Billing): string | null => round && `Round ${round.number} of ${round.of}`;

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
  if (names.length === 0) return 'Play your joker to double this round';
  const named = names.filter((_, place) => place === 0 || listOf(names.slice(0, place + 1)).length <= ROOM_FOR);
  return `${names.length > 1 ? 'Jokers' : 'Joker'}: ${listOf(named.map(isolated), names.length)}`;
}
