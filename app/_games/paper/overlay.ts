import type { PaperDisplayView } from '@/lib/games/paper/views';
import { figure, t } from '../../_language/say';
import type { OverlayUi, Third } from '../../_overlay/graphics';
import { winLine } from '../words';

function thirdOf(game: PaperDisplayView): Third {
  if (game.scene === 'writing') return { tone: 'house', title: t('Answers on paper') };
  if (game.scene === 'marking')
    return {
      tone: 'house',
      title: t('Pens down'),
      detail: t('{marked, plural, other {# of {sheets, number} marked}}', { marked: game.marked, sheets: game.sides }),
    };
  return { tone: game.winners > 0 ? 'gold' : 'house', title: winLine(game) };
}

export const paperOverlay: OverlayUi<PaperDisplayView> = {
  graphics: (game, round) => ({
    heading: round ?? t('game|Paper round'),
    scores: game.leaders.map(({ side, name, total }) => ({ id: String(side), name, value: figure(total) })),
    total: game.leaders.length > 0 ? game.sides : 0,
    third: thirdOf(game),
  }),
};
