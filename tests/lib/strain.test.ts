import { expect, onTestFinished, test, vi } from 'vitest';
import { watchForStrain } from '@/app/_display/strain';

const times = (count, ...gaps) => Array.from({ length: count }, () => gaps).flat();

function isStrainedBy(gaps, stopAfter = Infinity) {
  vi.useFakeTimers();
  let waiting = null;
  vi.stubGlobal('requestAnimationFrame', (act) => (waiting = act));
  vi.stubGlobal('cancelAnimationFrame', () => (waiting = null));
  onTestFinished(() => void (vi.useRealTimers(), vi.unstubAllGlobals()));
  let [strained, now] = [false, 0];
  const stop = watchForStrain(() => (strained = true));
  for (const [place, gap] of gaps.entries()) {
    if (place === stopAfter) stop();
    vi.advanceTimersByTime(gap);
    now += gap;
    const act = waiting;
    waiting = null;
    act?.(now);
  }
  return strained;
}

test.each([
  ['60 frames a second', times(2000, 17), false],
  ['a steady 30', times(1000, 33), false],
  ['a steady 24', times(1000, 42), false],
  ['two bad seconds now and then', times(5, ...times(40, 50), ...times(700, 17)), false],
  ['a page that is mostly hidden', times(200, 17, 17, 5000), false],
  ['20 frames a second', times(70, 50), true],
  ['30 on a screen that can do 60', times(10, 17, ...times(10, 33)), true],
  ['a machine that slows down later', [...times(2000, 17), ...times(200, 50)], true],
])('%s', (_, gaps, strained) => expect(isStrainedBy(gaps)).toBe(strained));

test('a watch that has been stopped reports nothing', () => expect(isStrainedBy(times(200, 50), 30)).toBe(false));
