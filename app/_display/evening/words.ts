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

const MOST_NAMED = 4;

export function jokerLine(names: string[]): string {
  if (names.length === 0) return 'Play your joker to double this round';
  const more = names.length - MOST_NAMED;
  const named = (more > 1 ? names.slice(0, MOST_NAMED) : names).map(isolated);
  return `${names.length > 1 ? 'Jokers' : 'Joker'}: ${listOf(more > 1 ? [...named, `${more} more`] : named)}`;
}
