import { Drawing, pathOf, polar, shade, times, type SetDesign } from '../../../_display/sets/design';
import './set.css';

// A sunburst that rises from one great buzzer. Nothing in it moves, because players are watching for the lights.

const ray = (degrees: number) => polar(960, 1040, 1500, degrees).join(' ');

const chequers = (row: number) => pathOf(24, (square) => `M${80 * square + 40 * row} ${1040 + 20 * row}h40v20h-40z`);

const backdrop = (
  <Drawing>
    <rect width={1920} height={1080} fill={shade(15)} />
    {times(13, (place) => (
      <path key={place} d={`M960 1040L${ray(14 * place - 87.5)}L${ray(14 * place - 80.5)}z`} fill={shade(32)} />
    ))}
    {[38, 20, 32, 14].map((light, ring) => (
      <circle key={ring} cx={960} cy={1040} r={430 - 45 * ring} fill={shade(light)} />
    ))}
    {[0, 1836].map((x) => (
      <rect key={x} x={x} width={84} height={1080} fill={shade(8)} />
    ))}
    <rect y={1034} width={1920} height={46} fill="var(--ground)" />
    <path d={`M0 1034h1920v6H0z${chequers(0)}${chequers(1)}`} fill={shade(80, 'var(--glow)')} />
  </Drawing>
);

export const buzzerSet: SetDesign = { className: 'set-buzzer', backdrop };
