import fc from 'fast-check';
import { expect, test } from 'vitest';
import { badgeOf, BOARD } from '@/app/_games/risk/map/board';
import { framing, moved } from '@/app/_games/risk/phone/camera';
import { TERRITORIES } from '@/lib/games/risk/map';

const size = { width: 360, height: 400 };
const shownAt = ({ at, scale }, [x, y]) => [at[0] + x * scale, at[1] + y * scale];

test.each(TERRITORIES)('framing shows the counter of %s, clear of the buttons', (territory) => {
  const [x, y] = shownAt(framing([territory, ...TERRITORIES], size), badgeOf(territory));
  expect([x > 15, x < size.width - 15, y > 15, y < size.height - 40]).toEqual([true, true, true, true]);
});

test('a pinch keeps what is between the fingers between them', () => {
  const before = { at: [-600, -200], scale: 1 };
  const after = moved(before, [100, 150], [120, 140], 2, size);
  expect([after.scale, shownAt(after, [700, 350])]).toEqual([2, [120, 140]]);
});

test('no run of gestures loses the board', () => {
  const point = fc.tuple(fc.integer({ min: -2000, max: 2000 }), fc.integer({ min: -2000, max: 2000 }));
  const gestures = fc.array(fc.tuple(point, point, fc.constantFrom(0, 0.1, 0.9, 1, 3, 100)), { minLength: 1 });
  fc.assert(
    fc.property(gestures, (all) => {
      const { at, scale } = all.reduce((camera, one) => moved(camera, ...one, size), framing(['alaska'], size));
      expect(scale).toBeGreaterThanOrEqual(size.width / BOARD.width);
      expect(scale).toBeLessThanOrEqual(2.5);
      const middle = [(size.width / 2 - at[0]) / scale, (size.height / 2 - at[1]) / scale];
      expect([middle[0] > 0, middle[0] < BOARD.width, middle[1] > 0, middle[1] < BOARD.height]).not.toContain(false);
    }),
    { seed: 1 },
  );
});
