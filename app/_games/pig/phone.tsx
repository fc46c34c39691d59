import { useMemo } from 'react';
import { isSpent } from '@/lib/timing/countdown';
import type { EveryoneTable, PigSeatView, PigView, TurnsTable } from '@/lib/games/pig/views';
import { t } from '../../_language/say';
import { PadButton } from '../../_phone/pad-button';
import { PadLabel } from '../../_phone/pad-label';
import { Waiting } from '../../_phone/waiting';
import { TimeBar } from '../../_ui/time-bar';
import type { PhoneUi } from '../screens';
import { FlatDice } from './flat-dice';
import { useTumble } from './use-tumble';

interface Props<Table> {
  game: PigView;
  table: Table;
  seat: PigSeatView | null;
  /** The dice are in the air, so there is nothing to decide on yet. */
  tumbling: boolean;
}

function Stake({ game: { turnScore, dice }, total }: { game: PigView; total: number }) {
  return (
    <div className="flex h-16 shrink-0 items-center justify-between px-2 text-center text-sm">
      <p>
        <b className="block text-4xl font-black">{total}</b> {t('under a score|total')}
      </p>
      <p className="flex gap-2">{turnScore > 0 && <FlatDice dice={dice} className="size-14" />}</p>
      <p className="text-gold">
        <b className="block text-4xl font-black">{turnScore}</b> {t('under a score|at stake')}
      </p>
    </div>
  );
}

function Turns({ game, table: { players, current, ended, goal }, seat, tumbling }: Props<TurnsTable>) {
  const player = players[current];
  const mine = player?.id === seat?.id;
  if (game.over)
    return (
      <Waiting
        title={mine ? t('You win!') : t('{player} wins!', { player: player?.name ?? '' })}
        tone={mine ? 'bg-good-deep' : undefined}
      >
        {seat && t('You finished on {total}.', { total: seat.total })}
      </Waiting>
    );
  if (!seat || !mine) {
    const own = ended && players[ended.by]?.id === seat?.id ? ended : null;
    return (
      <Waiting
        title={
          own
            ? own.how === 'hold'
              ? t('pig|{points, plural, one {# banked} other {# banked}}', { points: own.points })
              : t('pig|Bust!')
            : t('{player}’s turn', { player: player?.name ?? '' })
        }
        tone={own && own.how !== 'hold' ? 'bg-rival-deep' : undefined}
      >
        <p>
          {own
            ? t('Now it is {name}’s turn.', { name: player?.name ?? '' })
            : t('{points} at stake.', { points: game.turnScore })}
        </p>
        {seat && <p>{t('You have {total} of {goal}.', { total: seat.total, goal })}</p>}
      </Waiting>
    );
  }
  return (
    <>
      <h2 role="status" className="headline text-center text-3xl">
        {t('Your turn')}
      </h2>
      <Stake game={game} total={seat.total} />
      <PadButton action="pig.roll" chord=" " disabled={tumbling} className="flex-[3] rounded-3xl bg-[#c81e78]">
        <PadLabel>{t('verb for dice|Roll')}</PadLabel>
      </PadButton>
      <PadButton
        action="pig.hold"
        chord="Enter"
        disabled={tumbling || game.turnScore === 0}
        className="bg-gold text-ink-950 flex-[2] rounded-3xl"
      >
        <PadLabel>{t('pig|Hold')}</PadLabel>
        <span className="font-bold">
          {seat.total + game.turnScore >= goal
            ? t('after hold|and win!')
            : t('after hold|for a total of {total}', { total: seat.total + game.turnScore })}
        </span>
      </PadButton>
    </>
  );
}

function Everyone({ game, table, seat, tumbling }: Props<EveryoneTable>) {
  const round = t('Round {round} of {rounds}', { round: table.round, rounds: table.rounds });
  if (!seat)
    return (
      <Waiting title={round}>
        {t('{standing, plural, one {# is} other {# are}} still standing.', { standing: table.standing })}
      </Waiting>
    );
  const place = seat.rank
    ? t('You have {score, plural, one {# point} other {# points}}, in place {place} of {total}.', {
        score: seat.total,
        place: seat.rank,
        total: table.playing,
      })
    : t('You have {score, plural, one {# point} other {# points}}.', { score: seat.total });
  if (game.over && table.winners === 0) return <Waiting title={t('Game over')}>{t('Nobody scored.')}</Waiting>;
  if (game.over)
    return (
      <Waiting
        title={seat.rank === 1 ? t('You win!') : t('Game over')}
        tone={seat.rank === 1 ? 'bg-good-deep' : undefined}
      >
        {place}
      </Waiting>
    );
  if (seat.satWith === 0) return <Waiting title={t('You’re in')}>{t('You play from the next round.')}</Waiting>;
  if (seat.satWith)
    return (
      <Waiting
        title={t('pig|{points, plural, one {# banked} other {# banked}}', { points: seat.satWith })}
        tone="bg-good-deep"
      >
        {t('Sit down.')} {place}
      </Waiting>
    );
  if (table.ended)
    return (
      <Waiting title={t('pig|Bust!')} tone="bg-rival-deep">
        {place}
      </Waiting>
    );
  if (!table.clock)
    return (
      <Waiting title={t('Stand up!')}>
        {round}. {place}
      </Waiting>
    );
  return (
    <>
      <Stake game={game} total={seat.total} />
      <TimeBar clock={table.clock} className="text-gold h-3 shrink-0" />
      <PadButton
        action="pig.sit"
        chord="Enter"
        disabled={tumbling || isSpent(table.clock)}
        className="bg-gold text-ink-950 flex-1 rounded-[3rem]"
      >
        <PadLabel>{t('pig|Hold')}</PadLabel>
        <span className="text-lg font-bold">
          {t('after hold|and sit down with {points}', { points: game.turnScore })}
        </span>
      </PadButton>
      <p className="text-center font-semibold">{t('Or do nothing, and risk the next roll.')}</p>
    </>
  );
}

function Pad(now: { game: PigView; seat: PigSeatView | null }) {
  const view = useMemo(() => ({ ...now.game, seat: now.seat }), [now.game, now.seat]);
  const game = useTumble(view);
  const shared = { game, seat: game.seat, tumbling: game !== view };
  return game.table.mode === 'turns' ? (
    <Turns {...shared} table={game.table} />
  ) : (
    <Everyone {...shared} table={game.table} />
  );
}

export default { Pad } satisfies PhoneUi<PigView, PigSeatView>;
