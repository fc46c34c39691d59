import { expect, test } from 'vitest';
import { readinessOf } from '@/lib/shows/readiness';
import { act, Show } from '../support/show';

const pictured = (id: string) => ({
  text: `Who is ${id}?`,
  answer: id,
  category: id,
  media: { kind: 'picture', id } as const,
});

function check({ room, site }: Show, ...kept: string[]) {
  const checking = readinessOf(room, site, new Set(kept));
  for (let step = checking.next(); ; step = checking.next()) if (step.done) return step.value;
}

const round = (title: string, questions: number, more = {}) => ({
  game: 'quiz',
  title,
  options: { questions },
  ...more,
});
const planned = (...items) => new Show(['a', 'b'].map(pictured)).play(act('room.setRunningOrder', { items }));

test('a show that has all it needs is ready', () => {
  expect(check(planned(round('Faces', 2), { game: 'pig' }), 'a', 'b')).toEqual({ short: [], missing: [] });
});

test('missing pictures are named before their round, unless it will not ask them', () => {
  const only = (category: string) => ({ questions: { categories: [category] } });
  const show = planned(round('Faces', 1, only('a')), round('More', 1, { ...only('b'), skipped: true }));
  show.play(act('room.setBrand', { logo: 'f'.repeat(32) }));
  expect(check(show).missing).toEqual(['The logo', 'Faces: “Who is a?”']);
});

test('a round is short of what earlier ones take, and of a pack that has been deleted', () => {
  const show = planned(round('One', 2), round('Two', 1), round('Three', 1));
  expect(check(show, 'a', 'b').short).toEqual(
    ['Two', 'Three'].map((title) => expect.stringMatching(`^${title}: .*0 of 1`)),
  );

  const own = planned(round('Own', 1, { questions: { packs: [show.site.library.packs[0].id] } }));
  own.site.library.packs = [];
  expect(check(own).short).toEqual([expect.stringMatching(/^Own: It uses 1 deleted pack\./)]);
});

test('with no running order, it is the lobby’s game that is checked', () => {
  const show = new Show(['a', 'b'].map(pictured)).play(act('room.setUpGame', { game: 'quiz' }));
  expect(check(show, 'a')).toEqual({ short: [expect.stringContaining('2 of 10')], missing: ['Quiz: “Who is b?”'] });
});
