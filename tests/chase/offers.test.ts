import { expect, test } from 'vitest';
import { parseMoney } from '@/lib/marking/read-money';
import { act } from '../support/show';
import { board, build, gameOn, getHome, offers, roundOn, secretsOn, start, take } from './rounds';

const setOffer = (offer: string, amount: number) => act('chase.setOffer', { offer, amount });

test.each([
  [0, 2000, -250],
  [250, 2250, 0],
  [1000, 4000, 250],
  [5000, 100_00, 1500],
  [100_00, 100_00, 3250],
])('C14: for %i the console proposes %i and %i, unseen until shown', (middle, high, low) => {
  const show = offers(middle);
  expect([secretsOn(show).offers, roundOn(show).offers]).toEqual([{ high, middle, low }, null]);
  expect(roundOn(show.play('Enter')).offers).toEqual({ high, middle, low });
});

test.each([
  ['1', 'high', 4000, 1],
  ['2', 'middle', 1000, 2],
  ['3', 'low', 250, 3],
])('C14: key %s, or %s on the phone, plays for %i from step %i', (key, offer, amount, contestant) => {
  const round = { phase: 'headToHead', amount, steps: { contestant, chaser: -1 } };
  expect(roundOn(offers().play('Enter', key))).toMatchObject(round);
  expect(roundOn(offers().play('Enter', take('Ann', offer)))).toMatchObject(round);
});

test.each([
  ['another contestant', ['Enter'], 'Bo', 'forbidden'],
  ['the Chaser', ['Enter'], 'Zed', 'forbidden'],
  ['the contestant before they are shown', [], 'Ann', 'not-now'],
  ['the contestant twice', ['Enter', take('Ann', 'low')], 'Ann', 'not-now'],
])('C14: an offer is not taken by %s', (_, steps, name, code) => {
  expect(
    offers()
      .play(...steps)
      .attempt(take(name, 'high'))?.code,
  ).toBe(code);
});

test.each([
  ['high', 5000, { high: 5000, middle: 1000, low: 250 }],
  ['high', 999_00, { high: 100_00, middle: 1000, low: 250 }],
  ['low', -500, { high: 4000, middle: 1000, low: -500 }],
  ['middle', 2000, { high: 4000, middle: 2000, low: 250 }],
  ['middle', 4500, { high: 100_00, middle: 4500, low: 250 }],
  ['middle', 0, { high: 4000, middle: 0, low: -250 }],
])('C14: setting %s to %i keeps the three in order', (offer, amount, expected) => {
  expect(secretsOn(offers().play(setOffer(offer, amount))).offers).toEqual(expected);
});

test.each([
  ['high', 1000, 'The higher offer has to be above £10.'],
  ['low', 1000, 'The lower offer has to be below £10.'],
  ['middle', -1, 'Only the lower offer can be negative.'],
])('C14: %s cannot be %i', (offer, amount, message) => {
  expect(offers().attempt(setOffer(offer, amount))?.message).toBe(message);
});

test('C14: a phone that was looking at the old offers does not get the new ones', () => {
  const show = offers().play('Enter');
  const press = { ...take('Ann', 'low'), moment: show.audience.moment };
  expect(show.play(setOffer('low', -500)).attempt(press)?.code).toBe('too-late');
});

test.each([
  [[1000, -250], 750],
  [[1000, -5000], 0],
  [[-5000, 1000], 1000],
])('C14: bringing home %j leaves a pot of %i', (amounts, pot) => {
  const show = start();
  for (const amount of amounts) show.play(...build(8), setOffer('low', amount), ...getHome('3'), 'n');
  expect(gameOn(show).pot).toBe(pot);
});

test.each([
  ['£1,250.50', null, 1250_50],
  ['£1,250.50', 100_00, 100_00],
  ['-1,250.50', 100_00, -100_00],
  ['12,50', 100_00, 12_50],
  [' 40 pounds', 100_00, 40_00],
  ['1.250', null, 1250_00],
])('C21: typing %j with a limit of %s plays for %i', (typed, maxAmount, amount) => {
  const edit = act('chase.setAmount', { amount: parseMoney(typed, 'GBP') });
  expect(roundOn(board().play(act('chase.configure', { maxAmount }), edit)).amount).toBe(amount);
});

test('C21: editing the amount after the win corrects the pot', () => {
  expect(gameOn(offers().play(...getHome(), act('chase.setAmount', { amount: 700 }))).pot).toBe(700);
});
