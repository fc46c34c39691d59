import type { Territory } from '@/lib/games/risk/map';
import { LOOKS, type Livery } from '../look';
import { badgeOf } from './board';

const CROWN = 'M-17 0l-4-23 12 9 9-15 9 15 12-9-4 23z';

/** A crown on a territory's counter. It keeps its founder's colour, whoever holds it. */
export function Capital({ at, founder, scale }: { at: Territory; founder: Livery; scale: number }) {
  return (
    <g data-capital={at} transform={`translate(${badgeOf(at).join(' ')}) scale(${scale})`} strokeLinejoin="round">
      <circle r={29} fill="none" stroke="#04061a" strokeWidth={8} />
      <circle r={29} fill="none" stroke="#ffc83d" strokeWidth={4} />
      <g transform="translate(0 -23) scale(1.3)">
        <path d={CROWN} fill="none" stroke="#04061a" strokeWidth={8} />
        <path d={CROWN} fill={LOOKS[founder].counter} stroke="#ffc83d" strokeWidth={3} />
      </g>
    </g>
  );
}
