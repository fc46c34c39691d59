import { playerAt, type Battle } from '@/lib/games/risk/state';
import { rich, t } from '../../../_language/say';
import { DieFace } from '../../../_ui/die-face';
import { Emblem, ownerName } from '../look';
import { useTable } from './table';

function Throw({ who, dice, lost, look }: { who: string; dice: number[]; lost: number; look: string }) {
  return (
    <div role="group" aria-label={t('{player}’s dice', { player: who })} className="min-w-0 flex-1">
      <p className="flex justify-center gap-1">
        {dice.map((face, place) => (
          <DieFace key={place} face={face} className={`size-8 ${look}`} />
        ))}
      </p>
      <p className="flex justify-center gap-1 whitespace-nowrap">
        {rich('armies|<name>{player}</name> lost {lost}', { name: <bdi className="truncate" />, player: who, lost })}
      </p>
    </div>
  );
}

function LastRoll({ battle: { attack, defence, defender, lost, rolls } }: { battle: Battle }) {
  const { game } = useTable();
  return (
    <>
      <Throw who={ownerName(game, game.current)} dice={attack} lost={lost[0]} look="bg-rival-deep" />
      <p className="text-mist shrink-0">
        {rolls > 1 ? t('{rolls, plural, one {# roll} other {# rolls}}', { rolls }) : t('versus|v')}
      </p>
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
            {t(
              '{territories, plural, one {# territory} other {# territories}}, {armies, plural, one {# army} other {# armies}}, {income} a turn',
              { territories: me.territories, armies: me.armies, income: me.income },
            )}
          </p>
        )
      )}
    </div>
  );
}
