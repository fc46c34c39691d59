import { disc, Drawing, pathOf, polar, shade, times, type SetDesign } from './design';

// The scenes between games: a concert shell of lit arches, over a round stage.

const FLOOR = 880;

/** Where each lamp hangs, and where its beam meets the floor. */
const LAMPS = [
  [150, 620],
  [520, 820],
  [1400, 1100],
  [1770, 1300],
] as const;

function Arch({ depth }: { depth: number }) {
  const radius = 1190 - 150 * depth;
  const bulbs = 25 - 2 * depth;
  return (
    <>
      <circle cx={960} cy={FLOOR} r={radius} fill={shade(32 + 2 * depth)} />
      <circle cx={960} cy={FLOOR + 10} r={radius - 24} fill={shade(13 + 4 * depth)} />
      {times(bulbs, (bulb) => {
        const [x, y] = polar(960, FLOOR, radius - 16, (180 * (bulb + 0.5)) / bulbs - 90);
        return y > 0 && <circle key={bulb} cx={x} cy={y} r={6} fill={shade(40, 'var(--glow)')} />;
      })}
    </>
  );
}

const backdrop = (
  <>
    <Drawing crop>
      {times(6, (depth) => (
        <Arch key={depth} depth={depth} />
      ))}
      <rect y={FLOOR} width={1920} height={200} fill={shade(7)} />
      {times(3, (ring) => (
        <ellipse key={ring} cx={960} cy={975} rx={900 - 220 * ring} ry={84 - 20 * ring} fill={shade(16 + 8 * ring)} />
      ))}
      {LAMPS.map(([from, to]) => (
        <path key={from} d={`M${from - 14} 30h28L${to + 190} 975h-380z`} fill="var(--glow)" fillOpacity={0.035} />
      ))}
      <path
        d={`M0 6h1920v4H0zM0 26h1920v4H0zM0 8${pathOf(48, () => 'l20 20 20-20')}v4${pathOf(48, () => 'l-20 20-20-20')}z`}
        fill={shade(30, 'var(--glow)')}
      />
      {LAMPS.map(([x]) => (
        <g key={x}>
          <path d={disc(x, 26, 24)} fill={shade(60)} />
          <path d={disc(x, 28, 14)} fill="#fff" />
        </g>
      ))}
    </Drawing>
    <i className="stage-footlights" />
  </>
);

export const houseSet: SetDesign = { className: 'set-house', backdrop };
