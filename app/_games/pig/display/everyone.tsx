import { rich, say, t } from '../../../_language/say';
import { winLine } from '../../words';
import type { ReactNode } from 'react';
import type { EveryoneTable, PigView } from '@/lib/games/pig/views';
import { Ranking, type Rank } from '../../../_display/ranking';
import { Confetti, StageSet, WinnerLine } from '../../../_display/set';
import { TimeBar } from '../../../_ui/time-bar';
import { Fair } from './fair';
import { BUST_WORDS, Stake } from './stake';

function headline({ turnScore }: PigView, { ended, standing, clock }: EveryoneTable) {
  if (ended === 'allSat') return { figure: t('pig|All safe'), caption: t('Everyone has sat down') };
  if (ended)
    return {
      figure: say(BUST_WORDS[ended]),
      caption: t('{standing, plural, one {# caught} other {# caught}} standing', { standing }),
    };
  return clock
    ? { figure: turnScore, caption: t('under a score|at stake. Hold, or stay up?') }
    : { figure: t('Stand up!'), caption: t('Hold on your phone to bank and sit') };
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
    note: !ended && <span className="min-w-[96px] text-[36px]">{up ? `+${game.turnScore}` : t('seated|sat')}</span>,
  }));
  return (
    <Fair
      heading={t('round {round} of {rounds}', { round: table.round, rounds: table.rounds })}
      bust={bust ? game.throws : null}
    >
      <div className="flex min-h-0 flex-1 gap-[60px] pt-[12px]">
        <div className="flex min-w-0 flex-1 flex-col justify-around pt-[30px]">
          {dice}
          <Stake {...headline(game, table)} />
          <div className="h-[18px]">{clock && <TimeBar clock={clock} className="text-gold h-full" />}</div>
          <p className={`text-center text-[48px] font-bold ${ended ? 'invisible' : ''}`}>
            {rich('<b>{standing}</b> of {playing} {standing, plural, one {still standing} other {still standing}}', {
              b: <b className="text-[96px] font-black" />,
              standing,
              playing,
            })}
          </p>
        </div>
        <Ranking ranks={ranks} more={playing - ranks.length} className="w-[44%]" />
      </div>
    </Fair>
  );
}

export function EveryoneResult({ table: { leaders, winners, playing } }: { table: EveryoneTable }) {
  return (
    <StageSet tone="pink">
      {winners > 0 && <Confetti />}
      <WinnerLine>{winLine({ leaders, winners, inTeams: false })}</WinnerLine>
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
