import fc from 'fast-check';
import { expect, test } from 'vitest';

import { parseMoney } from '@/lib/marking/read-money';

import { MAX_MONEY, moneyOf, share } from '@/lib/money';
import { english } from '../support/language';

const formatMoney = (amount, currency) => english(moneyOf(amount, currency));

test.each([
  [250, 'GBP', '£2.50'],
  [1000_00, 'GBP', '£1,000'],
  [0, 'GBP', '£0'],
  [-0, 'GBP', '£0'],
  [-5, 'GBP', '−£0.05'],
  [MAX_MONEY - 1, 'USD', '$999,999,998.99'],
  [250, 'JPY', '¥250'],
  [1, 'points', '1 pt'],
  [-1250, 'points', '−1,250 pts'],
])('%i in %s is %s', (amount, currency, text) => expect(formatMoney(amount, currency)).toBe(text));

test.each([
  ['£1,250.50', 1250_50],
  ['12,50', 12_50],
  [' 40 pounds', 40_00],
  ['1,250', 1250_00],
  ['1.250', 1250_00],
  ['1.250,5', 1250_50],
  ['1 250,50 €', 1250_50],
  ['1,25,000', 125_000_00],
  ['.5', 50],
  ['12.', 12_00],
  ['12,-', 12_00],
  ['19.99', 19_99],
  ['1.0050', 1_01],
  ['４０', 40_00],
  ['Rs.40', 40_00],
  ['ok,40', 40_00],
  ['Jo-Ann 40', 40_00],
  ['-£5', -5_00],
  ['£−5', -5_00],
  ['GBP-5', -5_00],
  ['-0', 0],
  ['20k', 20_000_00],
  ['£20 K', 20_000_00],
  ['20k€', 20_000_00],
  ['-1.5k', -1500_00],
  ['2,5k', 2500_00],
  ['1,250k', 1_250_000_00],
  ['5 grand', 5000_00],
  ['1.25m', 1_250_000_00],
  ['2 million pounds', 2_000_000_00],
  ['9bn', MAX_MONEY],
  ['50p', 50],
  ['£2.50p', 2_50],
  ['20 kr', 20_00],
  ['20 Kč', 20_00],
  ['40 more', 40_00],
  ['K 20', 20_00],
  ['9'.repeat(400), MAX_MONEY],
  ['', null],
  ['£-.', null],
])('C21: %j is read as %s', (typed, amount) => expect(parseMoney(typed, 'GBP')).toBe(amount));

test.each([
  ['1,250', 'JPY', 1250],
  ['20k', 'JPY', 20_000],
  ['1.5k', 'points', 1500],
  ['50p', 'points', 50],
  ['12.6', 'points', 13],
  ['1.25', 'KWD', 1250],
  ['1.250', 'KWD', 1250],
  ['1,250', 'KWD', 1250_000],
])('%s in %s is %i minor units', (typed, currency, amount) => expect(parseMoney(typed, currency)).toBe(amount));

test('an amount reads back as it was shown', () => {
  const amounts = fc.integer({ min: -MAX_MONEY, max: MAX_MONEY });
  const currencies = fc.constantFrom('GBP', 'EUR', 'JPY', 'SEK', 'INR', 'KWD', 'points');
  const property = fc.property(amounts, currencies, (amount, currency) => {
    expect(parseMoney(formatMoney(amount, currency), currency)).toBe(amount);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('C29: shares add up to the pot, and differ by a penny at most', () => {
  const property = fc.property(
    fc.integer({ min: 0, max: MAX_MONEY }),
    fc.integer({ min: 1, max: 4 }),
    (pot, people) => {
      const shares = share(pot, people);
      expect([shares.length, shares.reduce((sum, one) => sum + one)]).toEqual([people, pot]);
      expect([0, 1]).toContain(Math.max(...shares) - Math.min(...shares));
    },
  );
  fc.assert(property, { seed: 1 });
});
