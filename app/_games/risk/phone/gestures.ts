import type { Point } from '../map/board';

/** Pixels that a finger can slip and still have tapped. */
const SLIP = 8;

/** A notch of a wheel is about 100. */
const WHEEL_TO_DOUBLE = 500;

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function gripOf(fingers: Map<number, Point>) {
  const [a = [0, 0], b = a] = fingers.values();
  return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2] as Point, spread: distance(a, b) };
}

/** Reports drags, pinches and the wheel, in the element's own pixels. A drag is no tap. Returns what stops it. */
export function followGestures(
  element: SVGElement,
  move: (from: Point, to: Point, factor: number) => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const fingers = new Map<number, Point>();
  let dragged = false;
  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
  function down(event: PointerEvent) {
    if (event.button !== 0) return;
    if (event.isPrimary) fingers.clear();
    dragged = fingers.set(event.pointerId, placeOf(event)).size > 1;
  }
  function slide(event: PointerEvent) {
    const [was, place] = [fingers.get(event.pointerId), placeOf(event)];
    if (!was || (!dragged && distance(was, place) <= SLIP)) return;
    dragged = true;
    const before = gripOf(fingers);
    const after = gripOf(fingers.set(event.pointerId, place));
    move(before.middle, after.middle, before.spread > 0 ? after.spread / before.spread : 1);
  }
  function turn(event: WheelEvent) {
    event.preventDefault();
    move(placeOf(event), placeOf(event), 2 ** (-event.deltaY / WHEEL_TO_DOUBLE));
  }
  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('wheel', turn, { signal, passive: false });
  element.addEventListener('click', (event) => dragged && event.stopPropagation(), { signal, capture: true });
  // On the window, since a finger can leave the map, and what it came down on can be drawn afresh.
  window.addEventListener('pointermove', slide, { signal });
  window.addEventListener('pointerup', lift, { signal });
  window.addEventListener('pointercancel', lift, { signal });
  return () => listening.abort();
}
