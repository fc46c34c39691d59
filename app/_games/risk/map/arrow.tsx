import type { Route } from '@/lib/games/risk/state';
import { badgeOf, BOARD, type Point } from './board';

/** Leaves both counters readable. */
const CLEAR = 25;
const HEAD = 22;

function Stroke({ from: [x, y], to }: { from: Point; to: Point }) {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const tip = Math.hypot(dx, dy) - CLEAR;
  const neck = Math.max(CLEAR, tip - HEAD);
  return (
    <g transform={`translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}>
      <path
        className="risk-arrow"
        d={`M${CLEAR - 3}-4L${neck}-8v-11L${tip} 0 ${neck} 19v-11L${CLEAR - 3} 4z`}
        stroke="#04061a"
        strokeWidth={3}
        strokeLinejoin="round"
      />
    </g>
  );
}

/** Across the Pacific it leaves by one edge and comes back by the other. */
function Strokes({ route }: { route: Route }) {
  const [from, to] = [badgeOf(route.from), badgeOf(route.to)];
  const across = to[0] - from[0];
  if (Math.abs(across) < BOARD.width / 2) return <Stroke from={from} to={to} />;
  const [out, back] = across > 0 ? [-CLEAR, BOARD.width + CLEAR] : [BOARD.width + CLEAR, -CLEAR];
  return (
    <>
      <Stroke from={from} to={[out, from[1]]} />
      <Stroke from={[back, to[1]]} to={to} />
    </>
  );
}

export function Arrow({ route, faint }: { route: Route; faint?: boolean }) {
  return (
    <g fill={faint ? '#ffc83d' : '#fff'} strokeDasharray={faint ? '6 5' : undefined}>
      <Strokes route={route} />
    </g>
  );
}
