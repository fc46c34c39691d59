import { disc, Drawing, pathOf, polar, shade, times, type SetDesign } from '../../../_display/sets/design';
import { Runner } from './fair';
import './set.css';

// A country fair at dusk: a big wheel and tents on the hills, behind a picket fence.

function Wheel({ x, y }: { x: number; y: number }) {
  const rim = (car: number) => polar(x, y, 230, 30 * car);
  return (
    <g fill="var(--ground)">
      <path
        d={`${disc(x, y, 230)}${disc(x, y, 140)}${pathOf(6, (car) => `M${rim(car).join(' ')}L${rim(car + 6).join(' ')}`)}`}
        fill="none"
        stroke="var(--ground)"
        strokeWidth={6}
      />
      <path d={`M${x} ${y - 20}l120 360h-24L${x} ${y + 30}l-96 310h-24z`} />
      {times(12, (car) => (
        <path key={car} d={`M${rim(car).join(' ')}m-26 12h52v12a26 26 0 0 1-52 0z`} fill={shade(32, '#ffc83d')} />
      ))}
    </g>
  );
}

/** `place` puts the middle of its foot. */
function Tent({ place }: { place: string }) {
  const stripe = (at: number) => `M0-250L${-210 + 60 * at}-110V0h60V-110z`;
  return (
    <g transform={place}>
      <path d={`M-3-250v-70l60 18-54 18v34zM0-250 210-110V0h-420V-110z`} fill={shade(30, '#ffe9d1')} />
      <path d={pathOf(4, (at) => stripe(2 * at))} fill={shade(48, '#e0132f')} />
      <path d="M-210-114h420v10h-420zM0-96 46 0h-92z" fill="var(--ground)" />
    </g>
  );
}

const backdrop = (
  <>
    <Drawing crop>
      {times(7, (band) => (
        <rect key={band} y={112 * band} width={1920} height={130} fill={shade(6 + 6 * band)} />
      ))}
      {times(22, (star) => (
        <circle
          key={star}
          cx={(star * 577 + 90) % 1920}
          cy={130 + ((star * 149) % 260)}
          r={3}
          fill={shade(38, '#fff')}
        />
      ))}
      <Wheel x={290} y={440} />
      <path d="M0 730Q380 640 820 735T1920 680V1080H0z" fill="#123a2a" />
      <Tent place="translate(1690 730)" />
      <Tent place="translate(1370 775) scale(0.5)" />
      <path d="M0 850Q520 760 1040 830T1920 800V1080H0z" fill="#0c2b1d" />
      <path d="M0 1052h1920v8H0z" fill="#b9a283" />
      {times(40, (picket) => (
        <path key={picket} d={`M${48 * picket + 13} 1080v-36l11-12 11 12v36z`} fill="#f1e2c6" />
      ))}
    </Drawing>
    <i className="pig-stray">
      <Runner className="size-full" />
    </i>
  </>
);

export const pigSet: SetDesign = { className: 'set-pig', backdrop };
