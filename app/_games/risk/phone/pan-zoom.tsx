import { useEffect, useEffectEvent, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Territory } from '@/lib/games/risk/map';
import { t } from '../../../_language/say';
import { hotkey } from '../../../_phone/hotkeys';
import type { Point } from '../map/board';
import { framing, moved, type Camera, type Size } from './camera';
import { followGestures } from './gestures';
import { Icon } from '../icon';

/** Which way each key drags the map, in pixels. */
const DRAGS: Record<string, Point> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};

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
  const board = useRef<SVGGElement>(null);
  const camera = useRef<Camera>({ at: [0, 0], scale: 1 });

  /** It goes past React, so that a drag does not draw the map afresh. */
  function aim(duration: number, next: (camera: Camera, size: Size) => Camera) {
    const size = svg.current?.getBoundingClientRect();
    if (!board.current || !size?.width || !size.height) return;
    const { at, scale } = (camera.current = next(camera.current, size));
    board.current.style.transition = `transform ${duration}ms`;
    board.current.style.transform = `translate(${at[0]}px, ${at[1]}px) scale(${scale})`;
  }

  const drag = useEffectEvent((from: Point, to: Point, factor: number) =>
    aim(0, (now, size) => moved(now, from, to, factor, size)),
  );
  useEffect(() => (svg.current ? followGestures(svg.current, (...gesture) => drag(...gesture)) : undefined), []);

  const framed = useRef(false);
  const frame = useEffectEvent(() => {
    if (focus.length > 0) aim(framed.current ? 350 : 0, (_, size) => framing(focus, size));
    framed.current = true;
  });
  useLayoutEffect(() => frame(), [scene]);

  function zoom(factor: number) {
    aim(200, (now, size) => {
      const middle: Point = [size.width / 2, size.height / 2];
      return moved(now, middle, middle, factor, size);
    });
  }

  function pan(event: KeyboardEvent) {
    const by = DRAGS[event.key];
    if (!by) return;
    event.preventDefault();
    aim(100, (now, size) => moved(now, [0, 0], by, 1, size));
  }

  return (
    <div aria-live="off" className="relative min-h-0 flex-1 overflow-hidden rounded-2xl bg-[#081d3b]">
      <svg
        ref={svg}
        aria-label={t('The map')}
        tabIndex={0}
        onKeyDown={pan}
        // Only Tab gives it the arrow keys, which after a click are for the armies.
        onMouseDown={(event) => event.preventDefault()}
        className="-outline-offset-2! absolute size-full touch-none select-none"
      >
        <g ref={board}>{children}</g>
      </svg>
      <div className="absolute right-1 bottom-1 flex gap-1">
        {(
          [
            [t('Zoom out'), 'minus', 1 / 1.7, '-'],
            [t('Zoom in'), 'plus', 1.7, '+'],
          ] as const
        ).map(([label, icon, factor, chord]) => (
          <button
            key={icon}
            type="button"
            aria-label={label}
            data-repeats
            {...hotkey(chord)}
            onClick={() => zoom(factor)}
            className="bg-ink-950/75 grid size-9 place-items-center rounded-full"
          >
            <Icon of={icon} />
          </button>
        ))}
      </div>
    </div>
  );
}
