import type { BuzzerDisplayView } from '@/lib/games/buzzer/views';
import { letterOf } from '@/lib/words';
import { t } from '../../_language/say';
import type { OverlayUi, Third } from '../../_overlay/graphics';
import { answerText } from './words';

function thirdOf({ scene, number, card, order, voice, won, leaders, winners }: BuzzerDisplayView): Third | null {
  if (scene === 'lineUp') return null;
  if (scene === 'over' && winners === 0) return { tone: 'house', title: t('Nobody scored') };
  if (scene === 'over')
    return {
      tone: 'gold',
      title:
        winners > 1
          ? t('{winners, plural, one {# shares} other {# share}} the win', { winners })
          : t('First place: {name}', { name: leaders[0]?.name ?? '' }),
    };
  if (scene === 'revealed') {
    const title = won ? t('+{points} to {name}', { points: won.points, name: won.name }) : t('Nobody got it');
    return {
      tone: won ? 'good' : 'house',
      title,
      detail: card?.answer && t('The answer: {answer}', { answer: answerText(card.answer, card.options) }),
    };
  }
  const options = card?.options.map((text, place) => ({ letter: letterOf(place), text, right: false }));
  const question = { detail: card?.text, options: options?.length ? options : undefined };
  const up = order.find(({ side }) => side === voice);
  if (up)
    return {
      tone: 'gold',
      title: up.finger
        ? t('{team} buzzed ({player})', { team: up.name, player: up.finger })
        : t('{name} buzzed', { name: up.name }),
      ...question,
    };
  return { tone: scene === 'open' ? 'good' : 'house', title: t('Question {number}', { number }), ...question };
}

export const buzzerOverlay: OverlayUi<BuzzerDisplayView> = {
  graphics: (game, round) => ({
    heading:
      game.scene === 'lineUp'
        ? (round ?? t('game|Buzzer round'))
        : t('Question {number} of {total}', { number: game.number, total: game.rules.questions }),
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
