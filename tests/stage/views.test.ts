import { expect, test } from 'vitest';
import { mark } from '../paper/round';
import { act, Show } from '../support/show';

const [NEXT, END] = [act('room.nextItem'), act('room.endGame')];

const planned = (...items: object[]) => new Show().join('Ann', 'Bo', 'Cy').play(act('room.setRunningOrder', { items }));

const afterPictures = (...items: object[]) =>
  planned({ title: 'Pictures', game: 'paper' }, ...items).play(NEXT, mark(0, 3), mark(1, 2), mark(2, 1), 'Enter', END);

test('E2: the display is told what comes first, and when the running order has run out', () => {
  expect(new Show().display).toMatchObject({ planned: false, next: null });
  expect(planned({ title: 'Pictures', game: 'paper' }).display).toMatchObject({ planned: true, next: 'Pictures' });
  for (const view of [afterPictures().display, afterPictures().audience])
    expect(view).toMatchObject({ planned: true, next: null });
});

test('E4: phones are told the round’s name, and that it is for the top few', () => {
  const show = afterPictures({ id: 'final', title: 'Final', game: 'buzzer', entrants: { who: 'top', count: 2 } });
  expect(show.audience.round).toBeNull();
  expect([show.play(NEXT).audience.round, show.phone('Cy').seat]).toEqual([
    { id: 'final', title: 'Final', top: 2 },
    null,
  ]);
});

test('E13: no phone gives away a place that the next item is to reveal', () => {
  expect(afterPictures({ kind: 'standings' }).phone('Ann').standing?.place).toBe(1);
  const show = afterPictures({ kind: 'standings', reveal: true });
  const places = () => ['Ann', 'Cy'].map((name) => show.phone(name).standing?.place);
  expect(places()).toEqual([undefined, undefined]);
  show.play(NEXT, act('room.revealPlace'));
  expect(places()).toEqual([undefined, 3]);
});
