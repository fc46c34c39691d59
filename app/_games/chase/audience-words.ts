import type { ChaseDisplayView } from '@/lib/games/chase/views';

export const percentOf = (count: number, votes: number): string => `${Math.round((100 * count) / votes)}%`;

type Honours = NonNullable<ChaseDisplayView['audience']['honours']>;

export function verdictOn({ played, beat, level }: Honours): string {
  const who = beat === 0 ? 'Nobody' : `${beat} of ${played}`;
  return `${who} playing along beat the Chaser${level > 0 ? `, and ${level} drew` : ''}.`;
}

/** Someone's score runs from their first vote. Nobody knows why they missed the questions before it. */
export const spanOf = ({ asked }: Honours['best'][number], honours: Honours): string =>
  asked < honours.asked ? ` out of ${asked}` : '';

/** Null for a contestant, whose result against the Chaser is the game's own. */
export function ownVerdict(right: number, chaser: number, contestant: boolean): string | null {
  if (contestant) return null;
  return right > chaser
    ? 'You beat the Chaser!'
    : right === chaser
      ? 'You drew with the Chaser'
      : 'The Chaser beat you';
}
