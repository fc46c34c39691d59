import type { BuzzerDisplayView } from '@/lib/games/buzzer/views';
import { letterOf } from '@/lib/words';
import type { OverlayUi, Third } from '../../_overlay/graphics';
import { answerText } from './words';

function thirdOf({ scene, number, card, order, voice, won, leaders, winners }: BuzzerDisplayView): Third | null {
  if (scene === 'lineUp') return null;
  if (scene === 'over' && winners === 0) return { tone: 'house', title: 'Nobody scored' };
  if (scene === 'over')
    return { tone: 'gold', title: winners > 1 ? `${winners} share the win` : `First place: ${leaders[0]?.name}` };
  if (scene === 'revealed') {
    const title = won ? `+${won.points} to ${won.name}` : 'Nobody got it';
    return {
      tone: won ? 'good' : 'house',
      title,
      detail: card?.answer && `The answer: ${answerText(card.answer, card.options)}`,
    };
  }
  const options = card?.options.map((text, place) => ({ letter: letterOf(place), text, right: false }));
  const question = { detail: card?.text, options: options?.length ? options : undefined };
  const up = order.find(({ side }) => side === voice);
  if (up) return { tone: 'gold', title: `${up.name} buzzed${up.finger ? ` (${up.finger})` : ''}`, ...question };
  return { tone: scene === 'open' ? 'good' : 'house', title: `Question ${number}`, ...question };
}

export const buzzerOverlay: OverlayUi<BuzzerDisplayView> = {
  graphics: (game, round) => ({
    heading: game.scene === 'lineUp' ? (round ?? 'Buzzer round') : `Question ${game.number} of ${game.rules.questions}`,
    scores: game.leaders.map(({ side, name, score }) => ({
      id: String(side),
      name,
      value: String(score),
      active: side === game.voice,
    })),
    total: game.sides,
    third: thirdOf(game),
  }),
};
