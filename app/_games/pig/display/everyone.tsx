import type { ReactNode } from 'react';
import type { EveryoneTable, PigView } from '@/lib/games/pig/views';
import { listOf } from '@/lib/words';
import { Ranking, type Rank } from '../../../_display/ranking';
import { Confetti, StageSet, WinnerLine } from '../../../_display/set';
import { TimeBar } from '../../../_ui/time-bar';
import { Fair } from './fair';
import { BUST_WORDS, Stake } from './stake';

function headline({ turnScore }: PigView, { ended, standing, clock }: EveryoneTable) {
  if (ended === 'allSat') return { figure: 'All safe', caption: 'Everyone has sat down' };
  if (ended) return { figure: BUST_WORDS[ended], caption: `${standing} caught standing` };
  return clock
    ? { figure: turnScore, caption: 'at stake. Hold, or stay up?' }
    : { figure: 'Stand up!', caption: 'Hold on your phone to bank and sit' };
}

export function Everyone({ game, table, dice }: { game: PigView; table: EveryoneTable; dice: ReactNode }) {
  const { ended, clock, standing, playing } = table;
  const bust = ended !== null && ended !== 'allSat';
  const ranks = table.leaders.map(({ id, rank, name, total, standing: up }): Rank => ({
    id,
    name,
    place: rank,
    points: total,
    tone: up && !ended ? 'pink' : 'off',
    note: !ended && <span className="w-[96px] text-[36px]">{up ? `+${game.turnScore}` : 'sat'}</span>,
  }));
  return (
    <Fair heading={`round ${table.round} of ${table.rounds}`} bust={bust ? game.throws : null}>
      <div className="flex min-h-0 flex-1 gap-[60px] pt-[12px]">
        <div className="flex min-w-0 flex-1 flex-col justify-around pt-[30px]">
          {dice}
          <Stake {...headline(game, table)} />
          <div className="h-[18px]">{clock && <TimeBar clock={clock} className="text-gold h-full" />}</div>
          <p className={`text-center text-[48px] font-bold ${ended ? 'invisible' : ''}`}>
            <b className="text-[96px] font-black">{standing}</b> of {playing} still standing
          </p>
        </div>
        <Ranking ranks={ranks} more={playing - ranks.length} className="w-[44%]" />
      </div>
    </Fair>
  );
}

const MOST_NAMED = 3;

export function EveryoneResult({ table: { leaders, winners, playing } }: { table: EveryoneTable }) {
  const names = listOf(leaders.slice(0, winners).map(({ name }) => name));
  const won =
    winners === 1 ? `${names} wins!` : `${winners > MOST_NAMED ? `${winners} players` : names} share the win!`;
  return (
    <StageSet tone="pink">
      {winners > 0 && <Confetti />}
      <WinnerLine>{winners === 0 ? 'Nobody scored' : won}</WinnerLine>
      <Ranking
        ranks={leaders.map(({ id, rank, name, total }) => ({
          id,
          name,
          place: winners > 0 ? rank : null,
          points: total,
          tone: rank === 1 && winners > 0 ? 'gold' : 'pink',
        }))}
        more={playing - leaders.length}
        className="mx-auto w-[1100px] flex-1"
      />
    </StageSet>
  );
}
