import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { letterOf } from '@/lib/words';
import { t } from '../../_language/say';
import type { OverlayUi, Third } from '../../_overlay/graphics';
import { isReveal, SUSPENSE } from './suspense';
import { outcomeLine, taskOf, verdict, numberText } from './words';

function thirdOf(game: QuizDisplayView): Third | null {
  const { scene, card, solution, standings } = game;
  if (scene === 'over') return { tone: standings?.winners ? 'gold' : 'house', title: verdict(game) };
  if (scene === 'marking') return { tone: 'house', title: t('Pens down') };
  if (!card) return null;
  const listed = card.options.length > 0 && !(solution && card.kind === 'order');
  const options = listed
    ? card.options.map((text, place) => ({ letter: letterOf(place), text, right: !!solution?.places.includes(place) }))
    : undefined;
  if (solution)
    return {
      tone: 'good',
      title: outcomeLine(game),
      detail: listed ? card.text : t('The answer: {answer}', { answer: solution.answer }),
      options,
    };
  const title =
    scene === 'reading'
      ? taskOf(card)
      : t('{answered, plural, other {# of {total, number} have answered}}', {
          answered: game.answered,
          total: game.entrants,
        });
  return { tone: 'house', title, detail: card.text, options };
}

export const quizOverlay: OverlayUi<QuizDisplayView> = {
  graphics: (game, round) => ({
    heading: game.card
      ? t('Question {number} of {count}', { number: game.card.number, count: game.count })
      : (round ?? t('game|Quiz')),
    scores: (game.standings?.leaders ?? []).map(({ side, name, score }) => ({
      id: String(side),
      name,
      value: numberText(score),
    })),
    third: thirdOf(game),
  }),
  landing: { threw: isReveal, seconds: SUSPENSE },
};
