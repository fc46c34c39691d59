import { Drawing, pathOf, polar, shade, times, type SetDesign } from '../../../_display/sets/design';
import './set.css';

// A sea chart, with a compass rose, its rhumb lines and a graduated border.

const ROSE = [1130, 740] as const;
const INK = shade(13, '#9fd8ff');
const PARCHMENT = '#e6d3a3';

const fromRose = (distance: number, degrees: number) => polar(...ROSE, distance, degrees).join(' ');

/** One half of each of the rose's eight points. */
const points = (side: number) =>
  pathOf(
    8,
    (point) => `M${ROSE.join(' ')}L${fromRose(point % 2 ? 70 : 120, 45 * point)}L${fromRose(30, 45 * point + side)}z`,
  );

const backdrop = (
  <Drawing>
    {times(15, (line) => (
      <rect key={line} x={120 * line + 119} width={2} height={1080} fill={INK} />
    ))}
    {times(9, (line) => (
      <rect key={line} y={120 * line + 59} width={1920} height={2} fill={INK} />
    ))}
    {times(8, (line) => (
      <path key={line} d={`M${ROSE.join(' ')}L${fromRose(1400, 45 * line + 22.5)}`} stroke={INK} />
    ))}
    <circle cx={ROSE[0]} cy={ROSE[1]} r={84} fill="none" stroke={shade(24, PARCHMENT)} strokeWidth={3} />
    <path d={points(40)} fill={shade(30, PARCHMENT)} />
    <path d={points(-40)} fill={shade(14, PARCHMENT)} />
    {/* Each strip is a shape of its own, so that a change of turn has only the edges drawn again. */}
    {[0, 1064].map((y) => (
      <g key={y}>
        <rect y={y ? 1048 : 0} width={1920} height={32} fill="var(--tone)" />
        <rect y={y} width={1920} height={16} fill={PARCHMENT} />
        <path d={pathOf(16, (bar) => `M${120 * bar + 30} ${y + 3}h60v10h-60z`)} fill="#2a1c08" />
      </g>
    ))}
    {[0, 1904].map((x) => (
      <g key={x}>
        <rect x={x ? 1888 : 0} y={16} width={32} height={1048} fill="var(--tone)" />
        <rect x={x} width={16} height={1080} fill={PARCHMENT} />
        <path d={pathOf(9, (bar) => `M${x + 3} ${120 * bar + 30}h10v60h-10z`)} fill="#2a1c08" />
      </g>
    ))}
  </Drawing>
);

export const riskSet: SetDesign = { className: 'set-risk', backdrop };
