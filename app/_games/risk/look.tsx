import { msg, type Words } from '@/lib/language/words';
import type { Territory } from '@/lib/games/risk/map';
import type { Colour } from '@/lib/games/risk/sides';
import type { Owner } from '@/lib/games/risk/state';
import { say, t } from '../../_language/say';

export type Livery = Colour | 'neutral';

interface Look {
  land: string;
  counter: string;
  /** For figures on the counter. */
  ink: string;
  /** The counter's outline, about the origin and within 26 units of it. */
  shape: string;
  /** Its colour and shape, for a screen reader. */
  name: Words;
  /** The land's texture, on a tile of 12 units. */
  texture: string;
}

/** Each side has a shape and a texture as well as a colour. */
export const LOOKS: Record<Livery, Look> = {
  red: {
    land: '#b3202f',
    counter: '#ff5561',
    ink: '#1c0004',
    name: msg('counter|red circle'),
    shape: 'M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0z',
    texture: '',
  },
  blue: {
    land: '#1c56c9',
    counter: '#62b4ff',
    ink: '#00112b',
    name: msg('counter|blue square'),
    shape: 'M-20-20h40v40h-40z',
    texture: 'M0 6h12',
  },
  yellow: {
    land: '#b98a0c',
    counter: '#ffdf4d',
    ink: '#221800',
    name: msg('counter|yellow diamond'),
    shape: 'M0-26L26 0 0 26-26 0z',
    texture: 'M0 12L12 0M-1 1l2-2M11 13l2-2',
  },
  green: {
    land: '#157a45',
    counter: '#5be59a',
    ink: '#00200e',
    name: msg('counter|green shield'),
    shape: 'M-21-20h42v22Q21 17 0 25Q-21 17-21 2z',
    texture: 'M6 0v12',
  },
  purple: {
    land: '#7433b8',
    counter: '#d9a6ff',
    ink: '#1a0033',
    name: msg('counter|purple hexagon'),
    shape: 'M-25 0l12-21h26l12 21-12 21h-26z',
    texture: 'M5 6h2M6 5v2',
  },
  white: {
    land: '#8e97ad',
    counter: '#ffffff',
    ink: '#10131c',
    name: msg('counter|white star'),
    shape: 'M0-26l7.5 7.6h10.9v10.9L26 0l-7.6 7.5v10.9H7.5L0 26l-7.5-7.6h-10.9V7.5L-26 0l7.6-7.5v-10.9h10.9z',
    texture: 'M0 0l12 12M0 12L12 0',
  },
  neutral: {
    land: '#3a3f52',
    counter: '#14172a',
    ink: '#ffffff',
    name: msg('counter|neutral pill'),
    shape: 'M-8-15h16a15 15 0 0 1 0 30h-16a15 15 0 0 1 0-30z',
    texture: '',
  },
};

export interface Sides {
  players: readonly { name: string; colour: Colour; capital?: Territory | null }[];
}

export const liveryOf = ({ players }: Sides, owner: Owner): Livery => players[owner ?? -1]?.colour ?? 'neutral';

export const ownerName = ({ players }: Sides, owner: Owner): string => players[owner ?? -1]?.name ?? t('army|Neutral');

/** A side's counter, to be drawn inside an SVG. */
export function Counter({ livery, children }: { livery: Livery; children?: string | number }) {
  const { shape, counter, ink } = LOOKS[livery];
  const digits = String(children ?? '').length;
  return (
    <>
      <path
        d={shape}
        fill={counter}
        stroke={livery === 'neutral' ? '#aab5e3' : '#04061a'}
        strokeWidth={2.5}
        strokeLinejoin="round"
      />
      <text
        fill={ink}
        fontSize={[0, 34, 28, 20][digits] ?? 16}
        fontWeight={900}
        textAnchor="middle"
        dy="0.345em"
        letterSpacing={-1}
      >
        {children}
      </text>
    </>
  );
}

/** The same counter, among text. */
export function Emblem({
  livery,
  className,
  children,
}: {
  livery: Livery;
  className: string;
  children?: string | number;
}) {
  return (
    <svg
      role="img"
      aria-label={`${say(LOOKS[livery].name)}${children === undefined ? '' : `, ${children}`}`}
      viewBox="-28 -28 56 56"
      className={`shrink-0 ${className}`}
    >
      <Counter livery={livery}>{children}</Counter>
    </svg>
  );
}
