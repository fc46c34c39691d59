import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import { CONTINENTS, TERRITORY_NAMES, type Territory } from '@/lib/games/risk/map';
import { moverOf } from '@/lib/games/risk/state';
import type { RiskSeatView, RiskView } from '@/lib/games/risk/views';
import { say, t } from '../../../_language/say';
import { Choice } from '../../../_ui/choice';
import { classes } from '../../../_ui/classes';
import { ClockText } from '../../../_ui/clock-text';
import { FitText } from '../../../_ui/fit-text';
import { Hand } from '../cards';
import { Emblem, liveryOf, ownerName } from '../look';
import { World } from '../map/world';
import { isLastRound, nextSetOf } from '../words';
import { PanZoom } from './pan-zoom';
import { TypeAhead } from './type-ahead';

export type Sheet = 'map' | 'list' | 'hand';

/** The choice of map or list outlasts a step. */
export const TableContext = createContext<{
  game: RiskView;
  seat: RiskSeatView | null;
  sheet: Sheet;
  show: (sheet: Sheet) => void;
} | null>(null);

export function useTable() {
  const table = use(TableContext);
  if (!table) throw new Error('This component belongs on a Risk phone.');
  return table;
}

interface Props extends Omit<ComponentProps<typeof World>, 'game'> {
  /** What to do, or what is going on. */
  prompt: string;
  /** The map moves to these, best first, whenever `scene` changes. */
  focus: readonly Territory[];
  scene?: string;
  note?: (at: Territory) => ReactNode;
}

function List({ lit, marked, adding, note, onPick }: Omit<Props, 'prompt' | 'focus'>) {
  const { game } = useTable();
  return (
    <div className="bg-ink-900 min-h-0 flex-1 touch-pan-y overflow-y-auto overscroll-contain rounded-2xl p-2">
      {CONTINENTS.map(({ id, name, bonus, territories }) => {
        const listed = territories.filter((at) => !onPick || lit?.includes(at) || marked?.includes(at));
        if (listed.length === 0) return null;
        return (
          <section key={id} aria-label={say(name)}>
            <h3 className="caption text-mist px-1 pt-1 text-[11px]">
              {say(name)} +{bonus}
            </h3>
            {listed.map((at) => {
              const { owner, armies } = game.land[at];
              return (
                <button
                  key={at}
                  type="button"
                  disabled={!onPick}
                  data-repeats={adding && true}
                  aria-pressed={marked?.includes(at)}
                  onClick={() => onPick?.(at)}
                  className={classes(
                    'flex min-h-11 w-full items-center gap-2 rounded-xl px-1 text-left font-bold',
                    marked?.includes(at) && 'bg-ink-600',
                  )}
                >
                  <span className="order-1 mr-auto">
                    {game.players.some(({ capital }) => capital === at)
                      ? t('{territory} (capital)', { territory: TERRITORY_NAMES[at] })
                      : say(TERRITORY_NAMES[at])}
                  </span>
                  {armies > 0 && (
                    <Emblem livery={liveryOf(game, owner)} className="size-9">
                      {armies + (adding?.[at] ?? 0)}
                    </Emblem>
                  )}
                  <span className="text-gold order-2 max-w-[35%] truncate pr-1">
                    {adding?.[at]
                      ? `+${adding[at]}`
                      : (note?.(at) ?? (!onPick && armies > 0 && ownerName(game, owner)))}
                  </span>
                </button>
              );
            })}
          </section>
        );
      })}
    </div>
  );
}

export function OwnHand(picking: Pick<ComponentProps<typeof Hand>, 'chosen' | 'onPick'>) {
  const { game, seat } = useTable();
  return (
    <div
      data-main
      className="bg-ink-900 flex min-h-0 flex-1 touch-pan-y flex-col gap-2 overflow-y-auto overscroll-contain rounded-2xl p-2"
    >
      {seat && (
        <Hand
          {...picking}
          hand={seat.hand}
          land={game.land}
          holder={seat.place}
          className="grid auto-rows-[6.25rem] grid-cols-3 gap-2"
        />
      )}
      <p className="text-mist mt-auto text-center text-sm">
        {t(
          'A set is three alike, one of each, or any three with a wild. A star marks a territory of yours. The next set is worth {armies}.',
          { armies: nextSetOf(game) },
        )}
      </p>
    </div>
  );
}

export function Prompt({ children }: { children: string }) {
  const { game } = useTable();
  return (
    <div className="flex min-h-10 min-w-0 flex-1 items-center gap-2">
      <Emblem livery={liveryOf(game, moverOf(game))} className="size-7" />
      <h2 role="status" className="min-w-0 flex-1 leading-tight font-bold">
        <FitText max={18} min={12} align="start" className="h-10">
          {children}
        </FitText>
      </h2>
      {isLastRound(game) && (
        <b className="bg-gold text-ink-950 w-min min-w-12 shrink-0 rounded-lg py-0.5 text-center text-xs leading-tight">
          {t('Last round')}
        </b>
      )}
      {game.clock && <ClockText clock={game.clock} className="data-urgent:text-gold text-lg font-black" />}
    </div>
  );
}

/** The middle of the phone: the map, the same as a list, or the hand. */
export function Table({ prompt, focus, scene = '', ...picking }: Props) {
  const { game, seat, sheet, show } = useTable();
  const sheets: (readonly [Sheet, string])[] = [
    ['map', t('of the world|Map')],
    ['list', t('noun|List')],
    ...(seat ? [['hand', t('of cards|Hand {count}', { count: seat.hand.length })] as const] : []),
  ];
  return (
    <div data-main className="flex min-h-0 flex-1 flex-col gap-1">
      <div className="flex shrink-0">
        <Prompt>{prompt}</Prompt>
      </div>
      <div className="relative flex min-h-0 flex-1 flex-col">
        <div className={classes('flex *:*:min-h-8', sheet === 'map' ? 'absolute bottom-1 left-1 z-10' : 'order-1 p-1')}>
          <Choice label={t('verb|Show')} value={sheet} options={sheets} onChange={show} />
        </div>
        {picking.onPick && picking.lit && <TypeAhead among={picking.lit} onPick={picking.onPick} />}
        {sheet === 'map' && (
          <PanZoom focus={focus} scene={scene}>
            <World game={game} {...picking} />
          </PanZoom>
        )}
        {sheet === 'list' && <List {...picking} />}
        {sheet === 'hand' && <OwnHand />}
      </div>
    </div>
  );
}
