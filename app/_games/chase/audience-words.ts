import type { ChaseDisplayView } from '@/lib/games/chase/views';

export const percentOf = (count: number, votes: number): string => `${Math.round((100 * count) / votes)}%`;

export function verdictOn({ played, beat, level }: NonNullable<ChaseDisplayView['audience']['honours']>): string {
  const who = beat === 0 ? 'Nobody' : `${beat} of ${played}`;
  return `${who} playing along beat the Chaser${level > 0 ? `, and ${level} drew` : ''}.`;
}
