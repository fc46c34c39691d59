import { TUMBLE } from '@/lib/games/risk/cues';
import { TERRITORY_NAMES as NAMES } from '@/lib/games/risk/map';
import { isSealed } from '@/lib/games/risk/state';
import type { RiskView } from '@/lib/games/risk/views';
import { say, t } from '../../_language/say';
import type { OverlayUi, Third } from '../../_overlay/graphics';
import { LOOKS } from './look';
import { actionOf } from './use-route';
import { lossesOf } from './captions';
import { doingOf, isLastRound, oddsOf, winnersOf } from './words';

export const threw = (before: RiskView, { battle, news }: RiskView): boolean =>
  battle !== null && battle.serial !== before.battle?.serial && (news[0]?.serial ?? 0) > (before.news[0]?.serial ?? 0);

function engagement(game: RiskView): string | null {
  const route = actionOf(game);
  if (!route) return null;
  const { battle, step, land } = game;
  if (battle?.captured) return t('{territory} falls', { territory: NAMES[route.to] });
  const stopAt = step.name === 'defend' && 'stopAt' in step.order ? step.order.stopAt : 1;
  return `${say(NAMES[route.from])} → ${say(NAMES[route.to])} · ${battle ? lossesOf(battle) : t('{chance} chance', { chance: oddsOf(land, route, stopAt) })}`;
}

function thirdOf(game: RiskView): Third {
  if (game.step.name === 'over') return { tone: 'gold', title: winnersOf(game) };
  const detail = engagement(game);
  return {
    tone: detail ? 'rival' : 'house',
    title: doingOf(game),
    detail: detail ?? (isLastRound(game) ? t('Last round') : null),
  };
}

export const riskOverlay: OverlayUi<RiskView> = {
  graphics: (game) => ({
    heading: t('Territories held'),
    scores: game.players.map(({ id, name, colour, territories, out }, place) => ({
      id,
      name,
      value: out ? t('eliminated|Out') : String(territories),
      active: game.step.name !== 'over' && !isSealed(game.step.name) && place === game.current,
      colour: LOOKS[colour].counter,
    })),
    third: thirdOf(game),
  }),
  landing: { threw, seconds: TUMBLE },
};
