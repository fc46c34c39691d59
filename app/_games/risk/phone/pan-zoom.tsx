import { select } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { Minus, Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { Territory } from '@/lib/games/risk/map';
import { prefersStill } from '../../../_ui/motion';
import { badgeOf, BOARD, type Point } from '../map/board';

/** Pixels to a unit of the board. Framing never makes a counter smaller than a fingertip. */
const FRAMED = { least: 0.62, most: 1.05 };
const CLOSEST = 2.5;
const MARGIN = 70;
/** Pixels along the foot of the map that lie under its buttons. */
const BUTTONS = 40;

function extentOf(points: Point[], axis: 0 | 1) {
  const along = points.map((point) => point[axis]);
  const [from, to] = [Math.min(...along), Math.max(...along)];
  return { middle: (from + to) / 2, span: to - from + 2 * MARGIN };
}

/** Takes in as many of the territories as it can, the first ones first. */
function framing(focus: readonly Territory[], width: number, height: number) {
  const scaleFor = (points: Point[]) => Math.min(width / extentOf(points, 0).span, height / extentOf(points, 1).span);
  const shown: Point[] = [];
  for (const point of focus.map(badgeOf)) {
    if (shown.length === 0 || scaleFor([...shown, point]) >= FRAMED.least) shown.push(point);
  }
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(shown.length < focus.length ? FRAMED.least : Math.min(FRAMED.most, scaleFor(shown)))
    .translate(-extentOf(shown, 0).middle, -extentOf(shown, 1).middle);
}

/** A map that drags and pinches. It moves to `focus` whenever `scene` changes. */
export function PanZoom({
  focus,
  scene,
  children,
}: {
  focus: readonly Territory[];
  scene: string;
  children: ReactNode;
}) {
  const svg = useRef<SVGSVGElement>(null);
  const [zooming] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .translateExtent([
        [-20, -40],
        [BOARD.width + 20, BOARD.height + MARGIN],
      ])
      .clickDistance(8),
  );
  const animated = (duration: number) =>
    svg.current &&
    select(svg.current)
      .transition()
      .duration(prefersStill() ? 0 : duration);

  useEffect(() => {
    if (!svg.current) return;
    const board = select(svg.current).select('g');
    zooming.on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
      board.attr('transform', String(transform)),
    );
    // Two quick taps place two armies.
    const map = select(svg.current).call(zooming).on('dblclick.zoom', null);
    // A move that began after the map had gone would fail to measure it.
    return () => void map.interrupt();
  }, [zooming]);

  const frame = useEffectEvent((duration: number) => {
    const { width = 0, height = 0 } = svg.current?.getBoundingClientRect() ?? {};
    if (width === 0 || height === 0) return;
    zooming.scaleExtent([Math.min(width / BOARD.width, height / BOARD.height), CLOSEST]);
    if (focus.length === 0) return;
    const within = zooming.constrain()(
      framing(focus, width, height - BUTTONS),
      [
        [0, 0],
        [width, height],
      ],
      zooming.translateExtent(),
    );
    animated(duration)?.call((move) => zooming.transform(move, within));
  });
  const framed = useRef(false);
  useEffect(() => {
    frame(framed.current ? 350 : 0);
    framed.current = true;
  }, [scene]);

  return (
    <div aria-live="off" className="relative min-h-0 flex-1 overflow-hidden rounded-2xl bg-[#081d3b]">
      <svg ref={svg} aria-label="The map" className="absolute size-full touch-none">
        <g>{children}</g>
      </svg>
      <div className="absolute right-1 bottom-1 flex gap-1">
        {(
          [
            ['Zoom out', Minus, 1 / 1.7],
            ['Zoom in', Plus, 1.7],
          ] as const
        ).map(([label, Icon, factor]) => (
          <button
            key={label}
            type="button"
            aria-label={label}
            onClick={() => animated(200)?.call((move) => zooming.scaleBy(move, factor))}
            className="bg-ink-950/75 grid size-9 place-items-center rounded-full"
          >
            <Icon size={18} />
          </button>
        ))}
      </div>
    </div>
  );
}
