import { expect, test } from 'vitest';
import { needsLightGround } from '@/app/_ui/dark-art';
import { countingStep, moneyOf, onTheWay } from '@/lib/money';
import { english } from '../support/language';

/** Every amount that a count could show. */
function count(from: number, to: number, currency: string) {
  const step = countingStep(from, to, currency);
  const shown = Array.from({ length: 997 }, (_, at) => onTheWay(from + ((to - from) * (at + 1)) / 997, to, step));
  return [...new Set(shown)].map((amount) => english(moneyOf(amount, currency))).join(' ');
}

test.each([
  [4000_00, 5000_00, 'GBP', '£4,100 £4,200 £4,300 £4,400 £4,500 £4,600 £4,700 £4,800 £4,900 £5,000'],
  [0, 4500_00, 'GBP', '£1,000 £2,000 £3,000 £4,000 £4,500'],
  [5_00, 7_50, 'GBP', '£6 £7 £7.50'],
  [7_50, 5_00, 'GBP', '£7 £6 £5'],
  [10, 35, 'GBP', '£0.35'],
  [0, 3, 'JPY', '¥1 ¥2 ¥3'],
])('money counts from %i to %i in whole steps', (from, to, currency, shown) => {
  expect(count(from, to, currency)).toBe(shown);
});

const PIXELS = { k: [0, 0, 0, 255], n: [20, 30, 110, 255], w: [255, 255, 255, 255], '.': [0, 0, 0, 0] };

test.each([
  ['black lettering', '..kk..kk', true],
  ['navy with a white fleck', '..nnnw..', true],
  ['white lettering with a dark outline', '.kwwwwk.', false],
  ['a dark photograph', 'kknnkknn', false],
  ['nothing at all', '....', false],
])('%s (%s) needs a white card: %s', (_, picture, needs) => {
  expect(needsLightGround([...picture].flatMap((pixel) => PIXELS[pixel]))).toBe(needs);
});
