import { armiesOf, territoriesOf } from '@/lib/games/risk/counts';
import { playerAt, type Battle } from '@/lib/games/risk/state';
import { DieFace } from '../../../_ui/die-face';
import { Emblem, ownerName } from '../look';
import { useTable } from './table';

function Throw({ who, dice, lost, look }: { who: string; dice: number[]; lost: number; look: string }) {
  return (
    <div role="group" aria-label={`${who}’s dice`} className="min-w-0 flex-1">
      <p className="flex justify-center gap-1">
        {dice.map((face, place) => (
          <DieFace key={place} face={face} className={`size-8 ${look}`} />
        ))}
      </p>
      <p className="flex justify-center gap-1 whitespace-nowrap">
        <bdi className="truncate">{who}</bdi> lost {lost}
      </p>
    </div>
  );
}

function LastRoll({ battle: { attack, defence, defender, lost, rolls } }: { battle: Battle }) {
  const { game } = useTable();
  return (
    <>
      <Throw who={ownerName(game, game.current)} dice={attack} lost={lost[0]} look="bg-rival-deep" />
      <p className="text-mist shrink-0">{rolls > 1 ? `${rolls} rolls` : 'v'}</p>
      <Throw who={ownerName(game, defender)} dice={defence} lost={lost[1]} look="text-ink-950 bg-white" />
    </>
  );
}

/**
 * The last roll, or how the player stands. It takes the place of Roll and Place once they are done,
 * so that a thumb which goes on tapping there presses nothing.
 */
export function Foot() {
  const { game, seat } = useTable();
  const me = seat && playerAt(game, seat.place);
  return (
    <div className="flex h-13 shrink-0 items-center justify-center gap-1 text-center text-sm font-bold">
      {game.battle ? (
        <LastRoll battle={game.battle} />
      ) : (
        me &&
        !me.out && (
          <p>
            <Emblem livery={me.colour} className="mr-1 inline size-5" />
            {territoriesOf(me.territories)}, {armiesOf(me.armies)}, {me.income} a turn
          </p>
        )
      )}
    </div>
  );
}
