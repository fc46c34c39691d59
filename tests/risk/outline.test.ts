import { expect, test } from 'vitest';
import { outlineOf } from '@/app/_games/risk/map/outline';

test('an outline goes round two neighbours, and lifts the pen along the border between them', () => {
  const [west, east] = ['M0 0l10 0 0 10-10 0z', 'M10 0l15 0 0 10-15 0z'];
  expect(outlineOf([west, east])).toBe('M0 0L10 0M10 10L0 10L0 0' + 'M10 0L25 0L25 10L10 10M10 0');
});

test('an island keeps its whole coast', () => {
  expect(outlineOf(['M0 0l4 0 0 4zM20 20l-3 0 0-12z'])).toBe('M0 0L4 0L4 4L0 0' + 'M20 20L17 20L17 8L20 20');
});
