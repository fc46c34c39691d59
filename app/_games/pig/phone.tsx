import { useMemo } from 'react';
import { isSpent } from '@/lib/timing/countdown';
import type { EveryoneTable, PigSeatView, PigView, TurnsTable } from '@/lib/games/pig/views';
import { countOf } from '@/lib/words';
import { PadButton } from '../../_phone/pad-button';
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
        <b className="block text-4xl font-black">{total}</b> total
      </p>
      <p className="flex gap-2">{turnScore > 0 && <FlatDice dice={dice} className="size-14" />}</p>
      <p className="text-gold">
        <b className="block text-4xl font-black">{turnScore}</b> at stake
      </p>
    </div>
  );
}

function Turns({ game, table: { players, current, ended, goal }, seat, tumbling }: Props<TurnsTable>) {
  const player = players[current];
  const mine = player?.id === seat?.id;
  if (game.over)
    return (
      <Waiting title={mine ? 'You win!' : `${player?.name} wins!`} tone={mine ? 'bg-good-deep' : undefined}>
        {seat && `You finished on ${seat.total}.`}
      </Waiting>
    );
  if (!seat || !mine) {
    const own = ended && players[ended.by]?.id === seat?.id ? ended : null;
    return (
      <Waiting
        title={own ? (own.how === 'hold' ? `${own.points} banked` : 'Bust!') : `${player?.name}’s turn`}
        tone={own && own.how !== 'hold' ? 'bg-rival-deep' : undefined}
      >
        <p>{own ? `Now it is ${player?.name}’s turn.` : `${game.turnScore} at stake.`}</p>
        {seat && (
          <p>
            You have {seat.total} of {goal}.
          </p>
        )}
      </Waiting>
    );
  }
  return (
    <>
      <h2 role="status" className="headline text-center text-3xl">
        Your turn
      </h2>
      <Stake game={game} total={seat.total} />
      <PadButton
        action="pig.roll"
        chord=" "
        disabled={tumbling}
        className="headline flex-[3] rounded-3xl bg-[#c81e78] text-6xl"
      >
        Roll
      </PadButton>
      <PadButton
        action="pig.hold"
        chord="Enter"
        disabled={tumbling || game.turnScore === 0}
        className="bg-gold text-ink-950 flex-[2] rounded-3xl"
      >
        <span className="headline block text-5xl">Hold</span>
        <span className="font-bold">
          {seat.total + game.turnScore >= goal ? 'and win!' : `for a total of ${seat.total + game.turnScore}`}
        </span>
      </PadButton>
    </>
  );
}

function Everyone({ game, table, seat, tumbling }: Props<EveryoneTable>) {
  const round = `Round ${table.round} of ${table.rounds}`;
  if (!seat) return <Waiting title={round}>{table.standing} are still standing.</Waiting>;
  const place = `You have ${countOf(seat.total, 'point')}${seat.rank ? `, in place ${seat.rank} of ${table.playing}` : ''}.`;
  if (game.over && table.winners === 0) return <Waiting title="Game over">Nobody scored.</Waiting>;
  if (game.over)
    return (
      <Waiting title={seat.rank === 1 ? 'You win!' : 'Game over'} tone={seat.rank === 1 ? 'bg-good-deep' : undefined}>
        {place}
      </Waiting>
    );
  if (seat.satWith === 0) return <Waiting title="You’re in">You play from the next round.</Waiting>;
  if (seat.satWith)
    return (
      <Waiting title={`${seat.satWith} banked`} tone="bg-good-deep">
        Sit down. {place}
      </Waiting>
    );
  if (table.ended)
    return (
      <Waiting title="Bust!" tone="bg-rival-deep">
        {place}
      </Waiting>
    );
  if (!table.clock)
    return (
      <Waiting title="Stand up!">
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
        <span className="headline block text-6xl">Hold</span>
        <span className="text-lg font-bold">and sit down with {game.turnScore}</span>
      </PadButton>
      <p className="text-center font-semibold">Or do nothing, and risk the next roll.</p>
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
