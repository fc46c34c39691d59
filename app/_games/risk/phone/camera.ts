import type { Territory } from '@/lib/games/risk/map';
import { badgeOf, BOARD, type Point } from '../map/board';

// Which part of the board a phone shows. d3-zoom would do this in 16 KB, which takes the phone over its budget.

/** A point of the board is drawn at `scale` times itself, plus `at`. */
export interface Camera {
  at: Point;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Pixels to a unit of the board. Framing never makes a counter smaller than a fingertip. */
const FRAMED = { least: 0.62, most: 1.05 };
const CLOSEST = 2.5;
const MARGIN = 70;
/** Pixels along the foot of the map that lie under its buttons. */
const BUTTONS = 40;

/** One axis: as near as it can be with no gap beside the board, or centred if the board cannot fill it. */
function within(at: number, scale: number, room: number, from: number, to: number): number {
  const [least, most] = [room - to * scale, -from * scale];
  return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, at));
}

const onBoard = ({ at: [x, y], scale }: Camera, { width, height }: Size): Camera => ({
  at: [within(x, scale, width, -20, BOARD.width + 20), within(y, scale, height, -40, BOARD.height + MARGIN)],
  scale,
});

/** Brings what is under `from` to `to`, larger by `factor`. */
export function moved({ at, scale }: Camera, from: Point, to: Point, factor: number, size: Size): Camera {
  const whole = Math.min(size.width / BOARD.width, size.height / BOARD.height);
  const next = Math.min(CLOSEST, Math.max(whole, scale * factor));
  const along = (axis: 0 | 1) => to[axis] - ((from[axis] - at[axis]) * next) / scale;
  return onBoard({ at: [along(0), along(1)], scale: next }, size);
}

function extentOf(points: Point[], axis: 0 | 1) {
  const along = points.map((point) => point[axis]);
  const [from, to] = [Math.min(...along), Math.max(...along)];
  return { middle: (from + to) / 2, span: to - from + 2 * MARGIN };
}

/** Takes in as many of the territories as it can, the first ones first. */
export function framing(focus: readonly Territory[], size: Size): Camera {
  const [width, height] = [size.width, size.height - BUTTONS];
  const scaleFor = (points: Point[]) => Math.min(width / extentOf(points, 0).span, height / extentOf(points, 1).span);
  const shown: Point[] = [];
  for (const point of focus.map(badgeOf)) {
    if (shown.length === 0 || scaleFor([...shown, point]) >= FRAMED.least) shown.push(point);
  }
  const scale = shown.length < focus.length ? FRAMED.least : Math.min(FRAMED.most, scaleFor(shown));
  const at: Point = [width / 2 - scale * extentOf(shown, 0).middle, height / 2 - scale * extentOf(shown, 1).middle];
  return onBoard({ at, scale }, size);
}
