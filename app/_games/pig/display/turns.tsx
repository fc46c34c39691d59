import type { ReactNode } from 'react';
import type { PigView, TurnsTable } from '@/lib/games/pig/views';
import { say, t } from '../../../_language/say';
import { Plate } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import { Fair } from './fair';
import { Race } from './race';
import { BUST_WORDS, Stake } from './stake';

function headline({ turnScore }: PigView, { ended, players }: TurnsTable) {
  if (!ended) return { figure: turnScore, caption: t('under a score|at stake') };
  const name = players[ended.by]?.name ?? '';
  if (ended.how === 'hold') return { figure: `+${ended.points}`, caption: t('banked by {name}', { name }) };
  const caption = ended.points
    ? t('pig|{name} loses {points}', { name, points: ended.points })
    : t('{name} loses the turn', { name });
  return { figure: say(BUST_WORDS[ended.how]), caption };
}

export function Turns({ game, table, dice }: { game: PigView; table: TurnsTable; dice: ReactNode }) {
  const bust = table.ended !== null && table.ended.how !== 'hold';
  const player = table.players[table.current];
  return (
    <Fair heading={t('first to {goal}', { goal: table.goal })} bust={bust ? game.throws : null}>
      <div className="flex flex-1 items-center justify-center gap-[80px]">
        {dice}
        <div className="flex w-[800px] flex-col gap-[16px]">
          <Stake {...headline(game, table)} />
          <div key={table.current} className="enter-pop flex h-[96px] items-center gap-[16px]">
            <Face id={player?.id ?? null} size={116} />
            <Plate tone="pink" size={60} className="h-full min-w-0 flex-1">
              {t('{player}’s turn', { player: player?.name ?? '' })}
            </Plate>
          </div>
        </div>
      </div>
      <Race table={table} turnScore={game.turnScore} className={table.players.length > 2 ? 'h-[44%]' : 'h-[28%]'} />
    </Fair>
  );
}
