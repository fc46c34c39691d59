import { Bot, Flag } from 'lucide-react';
import type { TurnsTable } from '@/lib/games/pig/views';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import { useCountUp } from '../../../_ui/use-count-up';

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
  return `${((chance > 0 && chance < 1 ? Math.max(1, Math.min(999, tenths)) : tenths) / 10).toFixed(1)}%`;
}

function Lane({ player: { name, total, bot }, goal, turnScore, chance }: LaneProps) {
  const width = (points: number) => ({ width: `${Math.min(100, (points / goal) * 100)}%` });
  const playing = turnScore !== null;
  return (
    <li
      aria-current={playing}
      className={classes(
        'flex max-h-[120px] min-h-0 flex-1 items-center gap-[20px] rounded-[20px] px-[20px] text-[min(56px,var(--lane))] leading-none font-black',
        playing && 'bg-white/12 ring-[3px] ring-white/70',
      )}
    >
      <FitText max={52} min={20} align="start" className="h-full w-[340px] font-extrabold">
        {bot && <Bot aria-label="Bot" className="mr-[0.25em] inline size-[0.9em] align-[-0.1em]" />}
        {name}
      </FitText>
      <div className="relative h-[56%] flex-1 overflow-hidden rounded-full bg-black/55 ring-2 ring-white/20 *:absolute *:h-full *:rounded-full *:transition-[width] *:duration-500">
        <div className="pig-stake" style={width(total + (turnScore ?? 0))} />
        <div className="bg-linear-to-b from-[#ff9ccf] to-[#d0207c]" style={width(total)} />
      </div>
      <Flag aria-hidden className="text-mist size-[0.7em]" />
      <span className="w-[1.95em] text-right">{useCountUp(total)}</span>
      <span className={classes('w-[2.5em] text-[0.85em]', playing ? 'text-gold' : 'text-mist/70')}>
        +{turnScore ?? 0}
      </span>
      {chance !== null && (
        <span className="w-[3.9em] text-right">
          {percent(chance)}
          <span className="text-mist block text-[32px] font-semibold">to win</span>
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
      aria-label="The race"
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
