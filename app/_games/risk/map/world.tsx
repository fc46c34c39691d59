import { useId } from 'react';
import { CONTINENTS, TERRITORIES, TERRITORY_NAMES, type Territory } from '@/lib/games/risk/map';
import { holds } from '@/lib/games/risk/position';
import type { Land, Placement, Route } from '@/lib/games/risk/state';
import { locale, say, t } from '../../../_language/say';
import { isSecondPress } from '../../../_ui/press-guard';
import { Counter, liveryOf, LOOKS, ownerName, type Sides } from '../look';
import { Arrow } from './arrow';
import { badgeOf, BOARD } from './board';
import { linesOf } from './names';
import { outlineOf } from './outline';
import { Capital } from './capital';
import './map.css';

interface Props {
  game: Sides & { land: Land };
  /** What can be picked. The rest is dimmed. */
  lit?: readonly Territory[];
  /** Ringed in white. */
  marked?: readonly (Territory | undefined)[];
  /** These flash once for each `serial`. */
  flash?: { serial: number; at: readonly Territory[] };
  arrow?: Route | null;
  /** The arrow is only a suggestion. */
  advised?: boolean;
  /** Armies that are about to be placed. While there can be any, every quick tap counts. */
  adding?: Placement;
  /** For a small map: larger counters and no names. */
  compact?: boolean;
  onPick?: (at: Territory) => void;
}

const COASTS = {
  'north-america': '#ffd98a',
  'south-america': '#ff9f8a',
  europe: '#9fd8ff',
  africa: '#ffc0e6',
  asia: '#b4f5b0',
  australia: '#d4c2ff',
};

const HALO = { stroke: '#04061a', strokeLinejoin: 'round', paintOrder: 'stroke', textAnchor: 'middle' } as const;

const lanes = BOARD.lanes.map(({ path }) => path).join('');
const outlines = CONTINENTS.map(({ territories }) => outlineOf(territories.map((at) => BOARD.territories[at].path)));

function Continents({ game }: Pick<Props, 'game'>) {
  return CONTINENTS.map((continent, place) => {
    const [x, y] = BOARD.continents[continent.id].label;
    const name = say(continent.name).toLocaleUpperCase(locale());
    const holder = game.players.find((_, player) => holds(game.land, player, continent));
    return (
      <g key={continent.id}>
        <path d={outlines[place]} fill="none" stroke={COASTS[continent.id]} strokeWidth={3} strokeLinejoin="round" />
        <text x={x} y={y} {...HALO} strokeWidth={5} fill={COASTS[continent.id]} fontSize={24} fontWeight={800}>
          {name} <tspan fill="#fff">+{continent.bonus}</tspan>
        </text>
        {holder && (
          <g transform={`translate(${x + name.length * 8 + 40} ${y - 9}) scale(0.6)`}>
            <Counter livery={holder.colour}>✓</Counter>
          </g>
        )}
      </g>
    );
  });
}

/** About how wide a letter of a name is, and how many fit on any territory. */
const [LETTER, LETTERS] = [8, 12];

/** A name that is longer than the board was drawn for is squeezed, to keep it off its neighbours. */
function Name({ at }: { at: Territory }) {
  const {
    at: [x, y],
    lines,
  } = BOARD.territories[at].label;
  const room = Math.max(LETTERS, ...lines.map(({ length }) => length));
  return linesOf(at).map((line, row) => (
    <text
      key={row}
      x={x}
      y={y + row * 15}
      textLength={line.length > room ? room * LETTER : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {line}
    </text>
  ));
}

/** The board, to go inside an SVG, in the units of BOARD. */
export function World({ game, lit, marked = [], flash, arrow, advised, adding, compact, onPick }: Props) {
  const id = useId();
  const { land } = game;
  const dim = (at: Territory) => lit !== undefined && !lit.includes(at) && !marked.includes(at);
  const pickable = (at: Territory) => ({
    'data-territory': at,
    'data-lit': lit?.includes(at) || undefined,
    // A second press would let go of the pick, or land on wherever the map has moved to.
    onClick: onPick && (() => (adding || !isSecondPress()) && onPick(at)),
  });
  return (
    <g className="risk-world">
      {Object.entries(LOOKS).map(([livery, { texture }]) => (
        <pattern key={livery} id={`${id}${livery}`} width={12} height={12} patternUnits="userSpaceOnUse">
          <path d={texture} stroke="#fff" strokeOpacity={0.17} strokeWidth={2} />
        </pattern>
      ))}
      <path d={lanes} fill="none" stroke="#cfe3ff" strokeWidth={4} strokeDasharray="1 8" strokeLinecap="round" />
      {TERRITORIES.map((at) => {
        const livery = liveryOf(game, land[at].owner);
        const { path } = BOARD.territories[at];
        return (
          <g key={at} {...pickable(at)} className="risk-land">
            {onPick && (
              <title>
                {land[at].armies
                  ? t('{territory}: {player}, {armies, plural, one {# army} other {# armies}}', {
                      territory: TERRITORY_NAMES[at],
                      player: ownerName(game, land[at].owner),
                      armies: land[at].armies,
                    })
                  : t('unclaimed|{territory}: free', { territory: TERRITORY_NAMES[at] })}
              </title>
            )}
            <path d={path} style={{ fill: LOOKS[livery].land }} />
            <path
              d={path}
              fill={dim(at) ? '#04061a90' : `url(#${id}${livery})`}
              stroke="#04061a"
              strokeWidth={2.5}
              strokeLinejoin="round"
            />
          </g>
        );
      })}
      <g pointerEvents="none">
        <Continents game={game} />
        {game.players.map(
          ({ capital }) =>
            capital && (
              <path
                key={capital}
                d={BOARD.territories[capital].path}
                fill="none"
                stroke="#ffc83d"
                strokeWidth={6}
                strokeLinejoin="round"
              />
            ),
        )}
        {flash?.at.map((at) => (
          <path key={`${flash.serial} ${at}`} className="risk-flash" d={BOARD.territories[at].path} />
        ))}
        {[...new Set(marked)].map(
          (at) =>
            at && (
              <path
                key={at}
                d={BOARD.territories[at].path}
                fill="#fff3"
                stroke="#fff"
                strokeWidth={5}
                strokeLinejoin="round"
              />
            ),
        )}
      </g>
      {TERRITORIES.map((at) => (
        <g
          key={at}
          {...pickable(at)}
          data-counter
          transform={`translate(${badgeOf(at).join(' ')}) scale(${compact ? 1.2 : 1})`}
          opacity={dim(at) ? 0.8 : 1}
        >
          {/* An island is smaller than a thumb. */}
          <circle r={32} fill="transparent" />
          {lit?.includes(at) && <circle r={land[at].armies > 0 ? 27 : 16} fill="#fff4" stroke="#fff" strokeWidth={3} />}
          {land[at].armies > 0 && (
            <g key={`${land[at].owner} ${land[at].armies}`} className="risk-count">
              <Counter livery={liveryOf(game, land[at].owner)}>{land[at].armies + (adding?.[at] ?? 0)}</Counter>
            </g>
          )}
          {adding && Boolean(adding[at]) && (
            <g transform="translate(20 -28)">
              <rect
                x={-4}
                y={-13}
                width={26 + 14 * String(adding[at]).length}
                height={28}
                rx={14}
                fill="#ffc83d"
                stroke="#04061a"
                strokeWidth={2}
              />
              <text x={2} y={9} fill="#04061a" fontSize={22} fontWeight={900}>
                +{adding[at]}
              </text>
            </g>
          )}
        </g>
      ))}
      <g pointerEvents="none">
        {game.players.map(
          ({ capital, colour }) =>
            capital && <Capital key={capital} at={capital} founder={colour} scale={compact ? 1.2 : 1} />,
        )}
        {arrow && <Arrow key={`${arrow.from} ${arrow.to}`} route={arrow} faint={advised} />}
        {!compact && (
          <g {...HALO} strokeWidth={3.5} fill="#fff" fontSize={14} fontWeight={700}>
            {TERRITORIES.map((at) => (
              <Name key={at} at={at} />
            ))}
          </g>
        )}
      </g>
    </g>
  );
}
