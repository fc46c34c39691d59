import { Bot } from 'lucide-react';
import { numberOf } from '@/lib/language/words';
import type { TurnsTable } from '@/lib/games/pig/views';
import { say, t } from '../../../_language/say';
import { Plate } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { Face } from '../../../_ui/face';
import { useCountUp } from '../../../_ui/use-count-up';
import { Runner } from './fair';

interface LaneProps {
  player: TurnsTable['players'][number];
  goal: number;
  /** Null for those who are waiting. */
  turnScore: number | null;
  chance: number | null;
}

/** Never a certainty until it is one. */
function percent(chance: number): string {
  const tenths = Math.round(chance * 1000);
  const shown = chance > 0 && chance < 1 ? Math.max(1, Math.min(999, tenths)) : tenths;
  return say(numberOf(shown / 1000, { style: 'percent', minimumFractionDigits: 1 }));
}

function Lane({ player: { id, name, total, bot }, goal, turnScore, chance }: LaneProps) {
  const reach = (points: number) => ({ translate: `${Math.min(1, points / goal) * 100 - 100}%` });
  const playing = turnScore !== null;
  return (
    <li
      aria-current={playing}
      className="flex max-h-[120px] min-h-0 flex-1 items-center gap-[20px] bg-(--ground)/75 pr-[10px] [container-type:size] text-[min(56px,var(--lane))] leading-none font-black"
    >
      <Face id={id} size="min(100cqh, 110px)" className="-mr-[10px]" />
      <Plate tone={playing ? 'pink' : 'off'} size={48} className="h-full w-[320px] shrink-0 py-[5px]! [--point:20px]!">
        {bot && <Bot aria-label={t('Bot')} className="mr-[0.25em] inline size-[0.9em] align-[-0.1em]" />}
        {name}
      </Plate>
      <div className="pig-track h-full flex-1">
        <div className="pig-stake" style={reach(total + (turnScore ?? 0))} />
        <div className="pig-banked" style={reach(total)} />
        <div style={reach(total + (turnScore ?? 0))}>
          <Runner className="absolute top-1/2 right-0 h-full max-h-[80px] -translate-y-1/2" />
        </div>
      </div>
      <span className="w-[1.95em] text-right">{useCountUp(total)}</span>
      <span className={classes('w-[2.5em] text-[0.85em]', playing ? 'text-gold' : 'text-mist/70')}>
        +{turnScore ?? 0}
      </span>
      {chance !== null && (
        <span className="min-w-[3.9em] text-right">
          {percent(chance)}
          <span className="text-mist block text-[32px] font-semibold">{t('under a chance|to win')}</span>
        </span>
      )}
    </li>
  );
}

export function Race({
  table: { players, current, goal, odds },
  turnScore,
  className,
}: {
  table: TurnsTable;
  turnScore: number;
  className: string;
}) {
  return (
    <ol
      aria-label={t('The race')}
      className={classes(
        'flex min-h-0 flex-col justify-center gap-[6px]',
        players.length > 5 ? '[--lane:40px]' : '[--lane:56px]',
        className,
      )}
    >
      {players.map((player, place) => (
        <Lane
          key={player.id}
          player={player}
          goal={goal}
          turnScore={place === current ? turnScore : null}
          chance={odds === null ? null : place === 0 ? odds : 1 - odds}
        />
      ))}
    </ol>
  );
}
