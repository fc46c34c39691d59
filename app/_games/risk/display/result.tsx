import type { Frame } from '@/lib/games/risk/story';
import type { RiskView } from '@/lib/games/risk/views';
import { t } from '../../../_language/say';
import { Confetti, StageSet, WinnerLine } from '../../../_display/set';
import { winnersOf } from '../words';
import { Chart } from './chart';
import { Missions } from './missions';
import { SideCard } from './war-room';

export function Result({ game, frames }: { game: RiskView; frames: Frame[] }) {
  const { step, settings } = game;
  const outOfTime = step.name === 'over' && step.goal === 'rounds' && settings.goal !== 'rounds';
  return (
    <StageSet tone="gold">
      <Confetti />
      {outOfTime && (
        // It sits in the winner's margin, since six missions leave no room below.
        <p className="text-gold -mb-[56px] h-[56px] shrink-0 text-center text-[40px] font-bold">
          {t('Time is up, so the most territories win')}
        </p>
      )}
      <WinnerLine>{winnersOf(game)}</WinnerLine>
      <div className="flex min-h-0 flex-1 gap-[24px]">
        {game.secretGoal && <Missions game={game} outOfTime={outOfTime} />}
        <div className="glass enter-rise flex min-w-0 flex-1 flex-col gap-[26px] px-[48px] pt-[16px] pb-[36px]">
          <Chart game={game} frames={frames} measure="armies" />
          <Chart game={game} frames={frames} measure="territories" />
        </div>
        {!game.secretGoal && (
          <ol aria-label={t('Standings')} className="flex w-[340px] flex-col justify-center gap-[10px] *:flex-none!">
            {game.players
              .toSorted((a, b) => a.rank - b.rank)
              .map((side) => (
                <SideCard
                  key={side.id}
                  side={{ ...side, name: `${side.rank}. ${side.name}`, cards: undefined }}
                  current={side.rank === 1}
                />
              ))}
          </ol>
        )}
      </div>
    </StageSet>
  );
}
