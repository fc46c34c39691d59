import { Check, Crown, Flag, Layers, Swords } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { msg } from '@/lib/language/words';
import { armiesOf, territoriesOf } from '@/lib/games/risk/counts';
import type { Side } from '@/lib/games/risk/views';
import { say, t } from '../../../_language/say';
import { StageSet } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import { LOOKS, type Livery } from '../look';
import { WHOLE_BOARD } from '../map/board';
import { Portrait } from './portrait';
import './risk.css';

export type Standing = Pick<Side, 'id' | 'name' | 'colour' | 'territories' | 'armies' | 'out'> &
  Partial<Pick<Side, 'cards' | 'ready' | 'objective'>>;

const ICONS = { territories: Flag, armies: Swords, cards: Layers };

const COUNTS = {
  territories: territoriesOf,
  armies: armiesOf,
  cards: (count: number) => msg('{count, plural, one {# card} other {# cards}}', { count }),
};

export function Tally({ what, count }: { what: keyof typeof ICONS; count: number }) {
  const Icon = ICONS[what];
  return (
    <span role="img" aria-label={say(COUNTS[what](count))} className="flex items-center gap-[3px]">
      <Icon className="text-mist size-[24px]" />
      {count}
    </span>
  );
}

export function SideCard({ side, current }: { side: Standing; current: boolean }) {
  const { name, colour, territories, armies, cards, out, ready, objective } = side;
  return (
    <li
      aria-label={name}
      aria-current={current}
      className={classes('risk-side', out && 'opacity-45')}
      style={{ '--livery': LOOKS[colour].land } as CSSProperties}
    >
      <p className="flex h-[48px] items-center gap-[8px]">
        <Portrait side={side} size={46} />
        <FitText max={38} min={22} align="start" className="flex-1 self-stretch leading-none font-extrabold">
          {name}
        </FitText>
        {objective?.task.kind === 'capitals' && !out && (
          <span
            role="img"
            aria-label={objective.standing}
            className="flex items-center gap-[3px] font-bold font-stretch-75%"
          >
            <Crown className="text-gold size-[26px]" />
            {objective.have}
          </span>
        )}
      </p>
      <p className="flex h-[40px] items-center justify-between font-bold font-stretch-75%">
        {out ? (
          t('player|Eliminated')
        ) : ready ? (
          <span className="enter-pop text-gold flex items-center gap-[8px]">
            <Check className="size-[32px]" /> {t('player|Ready')}
          </span>
        ) : (
          <>
            <Tally what="territories" count={territories} />
            <Tally what="armies" count={armies} />
            {cards !== undefined && <Tally what="cards" count={cards} />}
          </>
        )}
      </p>
    </li>
  );
}

interface Props {
  livery: Livery;
  heading: string;
  /** Stays in a corner of the map. */
  notice?: string;
  sides: Standing[];
  current: number;
  /** Drawn in the units of the board. */
  map: ReactNode;
  /** The foot of the screen. */
  children: ReactNode;
}

/** The map, with the standings beside it, or above it on a square screen. */
export function WarRoom({ livery, heading, notice, sides, current, map, children }: Props) {
  const mover = sides.find(({ colour }) => colour === livery);
  return (
    <StageSet tone="off" className="risk-room" style={{ '--tone': LOOKS[livery].land } as CSSProperties}>
      <div className="risk-layout">
        <h1 className="flex w-[54%] items-center gap-[16px] [grid-area:head]">
          {mover && <Portrait side={mover} size={64} />}
          <FitText max={48} min={26} align="start" className="headline flex-1 self-stretch">
            {heading}
          </FitText>
        </h1>
        <ol aria-label={t('Standings')} className="risk-sides">
          {sides.map((side, place) => (
            <SideCard key={side.id} side={side} current={place === current} />
          ))}
        </ol>
        {/* As a cell of the grid, Safari would make the map as high as its width asks. */}
        <div className="relative [grid-area:map]">
          <svg role="img" aria-label={t('The map')} viewBox={WHOLE_BOARD} className="absolute size-full">
            {map}
          </svg>
          {notice && (
            <p className="bg-gold text-ink-950 absolute bottom-0 left-0 rounded-[12px] px-[18px] font-black uppercase font-stretch-75%">
              {notice}
            </p>
          )}
        </div>
        <div className="flex min-w-0 gap-[14px] [grid-area:foot]">{children}</div>
      </div>
    </StageSet>
  );
}
