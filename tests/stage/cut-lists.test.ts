import { expect, test } from 'vitest';
import { summaryOf } from '@/lib/room/views/summary';
import { listOf } from '@/lib/language/words';
import * as buzzer from '../buzzer/round';
import { board, lock, vote } from '../chase/rounds';
import { crowd } from '../pig/table';
import { act, times } from '../support/show';
import { english } from '../support/language';

const TWELVE = [...'ABCDEFGHIJKL'].map((letter) => `${letter}o`);

const names = (rows) => rows.map(({ name }) => name);

test.each([
  [['Ann', 'Bo', 'Cy'], 7, 'Ann, Bo, Cy and 4 more'],
  [['Ann', 'Bo', 'Cy'], 3, 'Ann, Bo and Cy'],
  [['Ann'], 2, 'Ann and 1 more'],
  [['Ann'], undefined, 'Ann'],
])('%j of %s is "%s"', (shown, total, text) => expect(english(listOf(shown, total))).toBe(text));

test('the display names three false starts, and knows how many there were', () => {
  const { game } = buzzer.reading({}, TWELVE).play(...TWELVE.slice(0, 7).map((name) => buzzer.buzz(name))).display;
  expect(english(listOf(game.early, game.falseStarts))).toBe('Ao, Bo, Co and 4 more');
});

test('the host has the whole result of a buzzer round, and the list of rooms counts every winner', () => {
  const show = buzzer.reading({ questions: 1 }, TWELVE);
  show.play(...TWELVE.map((_, side) => act('buzzer.setScore', { side, score: 5 })), 'a', buzzer.NEXT);
  expect([show.display.game.leaders.length, names(show.operator.game.ranking)]).toEqual([8, TWELVE]);
  const { winners, tied } = summaryOf(show.room);
  expect(english(listOf(winners, tied))).toBe('Ao, Bo, Co, Do, Eo and 7 more');
});

test('the host has every score between rounds of Pig', () => {
  const show = crowd({}, TWELVE).play('1');
  expect([show.display.game.table.leaders.length, names(show.operator.game.ranking)]).toEqual([8, TWELVE]);
});

test('the host has everyone who beat the Chaser', () => {
  const fans = TWELVE.map((name) => `${name} fan`);
  const show = board().join(...fans);
  show.play('Enter', 'Enter', ...fans.map((name) => vote(name, 'B')), lock('Ann', 'A'), lock('Zed', 'A'));
  show.play(...times(3, 'Enter'), act('chase.goToRound', { round: 'chaserRound', headStart: 0 }));
  const [shown, all] = [show.display, show.operator].map(({ game }) => game.audience.honours);
  expect([shown.best.length, shown.beat, names(all.best)]).toEqual([8, 12, fans]);
});
