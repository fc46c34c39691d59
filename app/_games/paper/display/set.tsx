import { disc, Drawing, pathOf, times, type SetDesign } from '../../../_display/sets/design';
import './set.css';

// A pub table from above, with the rings that glasses have left, and other teams' sheets at its edges.

const PLANKS = ['#3a2110', '#432713', '#351e0e', '#472a15', '#3d2311', '#42260f'];

const grain = (x: number, y: number, length: number) =>
  `M${x} ${y}q${length / 2} -14 ${length} 0q${-length / 2} -6 ${-length} 0z`;

function Plank({ row }: { row: number }) {
  const [top, joint] = [180 * row, 260 + ((row * 710) % 1400)];
  return (
    <>
      <rect y={top} width={1920} height={175} fill={PLANKS[row]} />
      {times(6, (line) => (
        <path
          key={line}
          d={grain(((row * 5 + line) * 397) % 1700, top + 26 + 26 * line, 380 + ((line * 131) % 320))}
          fill="#28150a"
        />
      ))}
      <path
        d={`M${joint} ${top}h5v175h-5z${pathOf(4, (nail) => disc(joint + (nail % 2 ? 26 : -21), top + (nail < 2 ? 36 : 139), 5))}`}
        fill="#190c04"
      />
    </>
  );
}

/** Only a corner of each reaches the table. */
const SHEETS = ['-250 150) rotate(9', '1895 560) rotate(7', '-270 700) rotate(-7', '1240 1046) rotate(-2'];

const backdrop = (
  <>
    <Drawing>
      {times(6, (row) => (
        <Plank key={row} row={row} />
      ))}
      {[disc(1700, 250, 96), disc(1764, 316, 96), disc(250, 900, 96)].map((ring) => (
        <path key={ring} d={ring} fill="none" stroke="#57371c" strokeWidth={10} />
      ))}
      {SHEETS.map((place) => (
        <g key={place} transform={`translate(${place})`}>
          <rect x={6} y={8} width={300} height={380} fill="#190c04" />
          <rect width={300} height={380} fill="#f4eedd" />
          <path d={pathOf(9, (line) => `M0 ${24 + 40 * line}h300v3H0z`)} fill="#9db7dd" />
        </g>
      ))}
    </Drawing>
    <i className="paper-pencil" />
  </>
);

export const paperSet: SetDesign = { className: 'set-paper', backdrop };
