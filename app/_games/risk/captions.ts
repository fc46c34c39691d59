import type { Battle } from '@/lib/games/risk/state';
import type { RiskView } from '@/lib/games/risk/views';
import { isLastRound } from './words';

// Phrases for the large screens, which a phone need not load.

export function roundOf(game: RiskView): string {
  const { round, lastRound } = game;
  if (isLastRound(game)) return 'Last round';
  return round === 0 ? 'Setting up' : `Round ${round}${lastRound === null ? '' : ` of ${lastRound}`}`;
}

export const lossesOf = ({ lost: [attacker, defender], rolls }: Battle): string =>
  `Attack lost ${attacker}, defence lost ${defender}${rolls > 1 ? `, in ${rolls} rolls` : ''}`;
