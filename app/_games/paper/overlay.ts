import type { PaperDisplayView } from '@/lib/games/paper/views';
import type { OverlayUi, Third } from '../../_overlay/graphics';
import { winLine } from '../words';

function thirdOf(game: PaperDisplayView): Third {
  if (game.scene === 'writing') return { tone: 'house', title: 'Answers on paper' };
  if (game.scene === 'marking')
    return { tone: 'house', title: 'Pens down', detail: `${game.marked} of ${game.sides} marked` };
  return { tone: game.winners > 0 ? 'gold' : 'house', title: winLine(game) };
}

export const paperOverlay: OverlayUi<PaperDisplayView> = {
  graphics: (game, round) => ({
    heading: round ?? 'Paper round',
    scores: game.leaders.map(({ side, name, total }) => ({ id: String(side), name, value: String(total) })),
    total: game.leaders.length > 0 ? game.sides : 0,
    third: thirdOf(game),
  }),
};
