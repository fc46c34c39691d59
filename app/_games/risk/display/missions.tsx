import type { CSSProperties } from 'react';
import type { Objective } from '@/lib/games/risk/goals/objective';
import type { RiskView, Side } from '@/lib/games/risk/views';
import { t } from '../../../_language/say';
import { after } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';
import { LOOKS } from '../look';
import './missions.css';
import { Portrait } from './portrait';
import { Tally } from './war-room';

/** Seconds before the first card turns over, and between one and the next. */
const [FIRST, EACH] = [1, 0.9];

interface CardProps {
  side: Side;
  objective: Objective;
  order: number;
  outOfTime: boolean;
}

function MissionCard({ side, objective, order, outOfTime }: CardProps) {
  const { text, standing, note, have, need } = objective;
  const outcome = side.out ? t('player|Eliminated') : have === need ? t('mission|Complete!') : standing;
  return (
    <li
      aria-label={side.name}
      aria-current={side.rank === 1}
      className="risk-side risk-mission"
      style={{ '--livery': LOOKS[side.colour].land, ...after(FIRST + order * EACH) } as CSSProperties}
    >
      <Portrait side={side} size={76} />
      <FitText max={40} min={22} align="start" className="h-[84px] w-[24%] leading-none font-extrabold">
        {side.rank}. <bdi>{side.name}</bdi>
      </FitText>
      <div className="relative min-w-0 flex-1">
        <div className="risk-mission-face">
          <FitText max={40} min={22} align="start" className="h-[52px] leading-none font-extrabold">
            {text}
          </FitText>
          <div className="flex h-[40px] items-center gap-[16px]">
            <span className="risk-mission-bar">
              <i style={{ width: `${(100 * have) / need}%`, background: LOOKS[side.colour].counter }} />
            </span>
            <FitText max={32} min={20} align="start" className="h-full flex-1 leading-none font-bold">
              {note ? `${outcome} · ${note}` : outcome}
            </FitText>
          </div>
        </div>
        <p aria-hidden className="risk-mission-back">
          {t('Secret mission')}
        </p>
      </div>
      {outOfTime && (
        <p className="flex w-[96px] shrink-0 flex-col leading-none font-bold font-stretch-75%">
          <Tally what="territories" count={side.territories} />
          <Tally what="armies" count={side.armies} />
        </p>
      )}
    </li>
  );
}

/** Everyone's mission turns over, the winner's first, with how near they came. If time ran out, the counts that decided are beside it. */
export function Missions({ game, outOfTime }: { game: RiskView; outOfTime: boolean }) {
  return (
    <ol aria-label={t('Missions')} className="flex min-w-0 flex-[2.4] flex-col justify-center gap-[8px]">
      {game.players
        .toSorted((a, b) => a.rank - b.rank)
        .map(
          (side, order) =>
            side.objective && (
              <MissionCard key={side.id} side={side} objective={side.objective} order={order} outOfTime={outOfTime} />
            ),
        )}
    </ol>
  );
}
