import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { chosenQuestions, USUAL_CHOICE } from '@/lib/questions/choice';
import { withShow } from '@/lib/room/rounds/show';
import { changingOptions, edited, moving } from '@/lib/shows/editing';
import { prepareShow } from '@/lib/shows/prepared';
import { readyMade } from '@/lib/shows/ready-made';
import { stockOf } from '@/lib/shows/stock';
import { loadLibrary } from '@/server/library/files';
import { english, said } from '../support/language';
import { pack } from '../support/pack';
import { act, finish, Show } from '../support/show';

const bundled = chosenQuestions(
  (await loadLibrary(join(import.meta.dirname, '../../questions'))).packs,
  USUAL_CHOICE,
  [],
);

function roomFor(written, questions) {
  const bare = new Show(questions);
  return bare.fork(withShow(bare.room, bare.site, prepareShow(written, games, english)));
}

const shortagesIn = ({ room, site }) =>
  Object.values(finish(stockOf(room, site, room.upcoming, english)).rounds).map(({ shortage }) => shortage);

describe.each(readyMade(english).map(({ show }) => [show.name, show]))('the ready-made %s', (_, written) => {
  test('has enough of the bundled questions', () => {
    expect(new Set(shortagesIn(roomFor(written, bundled)))).toEqual(new Set([null]));
  });

  test('plays to its end by suggestions', () => {
    const show = roomFor(written, bundled).join('Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo');
    const titles = show.room.upcoming.map(({ title }) => title);
    for (let sent = 0; show.room.upcoming.length > 0 || show.audience.game?.finished === false; sent++) {
      const [first] = show.suggestions;
      if (sent > 3000) throw new Error(`The evening is stuck at "${show.operator.hint}"`);
      show.play(first ? act(first.id, first.params) : 0, 8000);
    }
    expect(show.room.played.map(({ title }) => title)).toEqual(titles);
  });
});

test('a round is short of what earlier rounds will have asked, unless those are skipped', () => {
  const round = { game: 'buzzer', options: { questions: 8 } };
  const shortages = (first) => shortagesIn(roomFor({ name: 'Short', items: [first, round] }, pack(12, 0)));
  expect(shortages(round)).toEqual([null, expect.stringContaining('4 of 8')]);
  expect(shortages({ ...round, skipped: true })).toEqual([null, null]);
});

const itemsOf = (items) => prepareShow({ name: 'Edited', items }, games, english).items;
const after = (items, edit) => said(edited(items, edit, games, () => 'new', english));

test.each([
  ['a', -1, 'abc'],
  ['a', 1, 'bac'],
  ['c', 0, 'cab'],
  ['b', Infinity, 'acb'],
  ['gone', 0, 'abc'],
])('moving %s to place %d gives %s', (id, place, order) => {
  const items = itemsOf([...'abc'].map((id) => ({ id, kind: 'slide' })));
  expect(
    after(
      items,
      moving(id, () => place),
    ).map(({ id }) => id),
  ).toEqual([...order]);
});

test('a form that is behind changes only the option that was touched', () => {
  const [shown] = itemsOf([{ game: 'buzzer', options: { questions: 5, teams: 2 } }]);
  const latest = after([shown], changingOptions(shown, { questions: 7, teams: 2 }));
  expect(after(latest, changingOptions(shown, { questions: 5, penalty: 1 }))[0].options).toEqual({
    questions: 7,
    penalty: 1,
  });
});

test('a ready-made evening takes its titles from the page’s language, and still finds its questions', () => {
  const shout = (words) => english(words).toUpperCase();
  const [{ show }] = readyMade(shout);
  const { name, items } = prepareShow(show, games, shout);
  expect(name).toBe('PUB QUIZ');
  expect(items.find(({ title }) => title === 'HISTORY').questions.categories).toEqual(['History']);
  expect(items.find(({ kind }) => kind === 'interval').title).toBe('INTERVAL');
});
