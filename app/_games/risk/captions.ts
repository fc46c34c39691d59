import type { Battle } from '@/lib/games/risk/state';
import type { RiskView } from '@/lib/games/risk/views';
import { t } from '../../_language/say';
import { isLastRound } from './words';

// Phrases for the large screens, which a phone need not load.

export function roundOf(game: RiskView): string {
  const { round, lastRound } = game;
  if (isLastRound(game)) return t('Last round');
  if (round === 0) return t('Setting up');
  return lastRound === null
    ? t('Round {round}', { round })
    : t('Round {round} of {rounds}', { round, rounds: lastRound });
}

export const lossesOf = ({ lost: [attacker, defender], rolls }: Battle): string =>
  rolls > 1
    ? t('Attack lost {attacker}, defence lost {defender}, in {rolls, plural, one {# roll} other {# rolls}}', {
        attacker,
        defender,
        rolls,
      })
    : t('Attack lost {attacker}, defence lost {defender}', { attacker, defender });
