import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { MAX_SHOWS } from '@/lib/limits';
import { ShowLibrary } from '@/server/library/shows';
import { workbook } from '../questions/support';
import { english, translator } from '../support/language';
import { picture } from '../support/media';
import { bearer, newRoomOn, roomOn } from './client';
import { fakeStore } from './fakes';
import { afterCrash, startServer } from './support';
import { hasMedia } from './traces';

const FORMAT_1 = readFileSync(new URL('../fixtures/shows/format-1.json', import.meta.url), 'utf8');
const QUIZ = JSON.parse(FORMAT_1).show;

const host = async (server, ...call) => (await server.asHost(...call)).body;
const roomFrom = async (server, { id }, more = {}) =>
  roomOn(server, await host(server, 'POST', '/rooms', { show: id, ...more }));
const titlesOf = (items) => items.map(({ title }) => title);

async function libraryOf(entries: Record<string, string> = {}) {
  const store = fakeStore();
  for (const [id, json] of Object.entries(entries)) await store.putEntry({ kind: 'show', id, json });
  return { store, shows: new ShowLibrary({ store, clock: { now: () => 1 }, site: { games, translator } }) };
}

test('E3: any number of rooms are made from a show, and playing changes nothing in it', async () => {
  const server = await startServer();
  const kept = await host(server, 'POST', '/shows', QUIZ);
  const first = await roomFrom(server, kept);
  await first.join('Ann');
  await first.act('room.nextItem');
  await first.act('room.setRunningOrder', { items: [{ kind: 'slide' }] });
  await first.act('room.setBrand', { title: 'Another night' });

  const restarted = (await afterCrash(first)).server;
  expect(await host(restarted, 'GET', `/shows/${kept.id}`)).toEqual({ ...kept, show: QUIZ });
  expect(await (await roomFrom(restarted, kept, { rehearsal: true })).view()).toMatchObject({
    rehearsal: true,
    preferences: { brand: { title: 'Tuesday quiz', theme: 'theatre' } },
    evening: {
      upcoming: QUIZ.items,
      teams: [{ name: 'Owls' }, { name: 'Team 2' }, { name: 'Team 3' }],
      joining: 'dealt',
      jokers: { played: {} },
    },
  });
});

test('E3: deleting a show leaves its rooms whole', async () => {
  const server = await startServer();
  const kept = await host(server, 'POST', '/shows', QUIZ);
  const room = await roomFrom(server, kept);
  expect(await host(server, 'DELETE', `/shows/${kept.id}`)).toEqual({});
  expect((await room.view()).evening.upcoming).toEqual(QUIZ.items);
  const { status, body } = await server.asHost('POST', '/rooms', { show: kept.id });
  expect([status, body.error.code]).toEqual([404, 'unknown-show']);
  expect(await host(server, 'GET', '/shows')).toEqual({ shows: [], unreadable: [] });
});

test('E3: of two edits to one revision, one is refused, and sending the other again is harmless', async () => {
  const server = await startServer();
  const { id } = await host(server, 'POST', '/shows', QUIZ);
  const rename = (name) => host(server, 'PUT', `/shows/${id}?revision=0`, { ...QUIZ, name });
  const answers = await Promise.all([rename('Mine'), rename('Yours')]);
  expect(answers.map(({ error }) => error?.code).sort()).toEqual(['too-late', undefined]);
  const won = answers.find(({ show }) => show);
  expect([won.revision, await rename(won.show.name)]).toEqual([1, won]);
  expect((await host(server, 'PUT', `/shows/${id}`, QUIZ)).error.message).toContain('revision');
});

test.each([
  [{ name: ' ' }, 'Give the show a name'],
  [{ teams: ['Owls'] }, 'One team has no rival'],
  [{ teams: ['Owls', 'owls'] }, 'Another team has that name'],
  [{ items: [{ game: 'snap' }] }, 'Item 1: There is no game "snap"'],
  [{ items: [{ title: 'Final', game: 'chase', entrants: { who: 'top', count: 5 } }] }, 'Item 1, Final'],
  [{ items: [{ game: 'buzzer', options: { questions: 0 } }] }, 'Item 1: “Questions” has to be at least 1.'],
])('a show with %j is refused, and the one that was kept stands', async (change, why) => {
  const { shows } = await libraryOf({ quiz: FORMAT_1 });
  expect(english((await shows.replace('quiz', 3, { ...QUIZ, ...change })).message)).toContain(why);
  expect((await shows.find('quiz')).show).toEqual(QUIZ);
});

test('a show that is damaged, or from a newer Showcaller, is named and passed over, and only deleting changes it', async () => {
  const newer = FORMAT_1.replace(/"format": ?1/, '"format": 2');
  const { shows, store } = await libraryOf({ cut: FORMAT_1.slice(0, 200), good: FORMAT_1, newer, noise: '\u0001' });
  expect(await shows.list()).toEqual({
    shows: [{ id: 'good', name: 'Tuesday quiz', rounds: 2, revision: 3, updatedAt: 1798000000000 }],
    unreadable: [
      { id: 'cut', name: 'Tuesday quiz', message: 'The show “Tuesday quiz” is damaged.' },
      { id: 'newer', name: 'Tuesday quiz', message: expect.stringContaining('newer Showcaller') },
      { id: 'noise', name: null, message: 'A show is damaged.' },
    ],
  });
  expect(english((await shows.replace('newer', 3, QUIZ)).message)).toContain('newer Showcaller');
  expect((await store.entry('show', 'newer')).json).toBe(newer);
  expect([await shows.remove('cut'), await store.entry('show', 'cut')]).toEqual([{}, null]);
});

test('the library numbers a name that is taken, and holds only so many shows', async () => {
  const { shows } = await libraryOf(
    Object.fromEntries(Array.from({ length: MAX_SHOWS - 1 }, (_, id) => [id, FORMAT_1])),
  );
  expect((await shows.create(QUIZ)).show).toEqual({ ...QUIZ, name: 'Tuesday quiz 2' });
  expect(english((await shows.create(QUIZ)).message)).toContain(`up to ${MAX_SHOWS} shows`);
});

test('shows need the host key, even on the server’s own machine or with an operator key', async () => {
  const server = await startServer();
  const [{ id }, room] = [await host(server, 'POST', '/shows', QUIZ), await newRoomOn(server)];
  const key = bearer(room.operatorKey);
  const answers = [
    await server.get('/api/shows'),
    await server.get(`/api/shows/${id}`, key),
    await server.post('/api/shows', QUIZ, key),
    await server.post('/api/rooms', { show: id }),
    await server.post(`${room.path}/show`, { name: 'Mine' }, key),
    await server.get(`${room.path}/stock`),
  ];
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 401));
});

test('E19: a show’s logo outlives a room that had it', async () => {
  const server = await startServer();
  const { id: logo } = await host(server, 'POST', '/media', picture());
  const kept = await host(server, 'POST', '/shows', { name: 'Branded', brand: { logo } });
  const deleteRoom = ({ code }) => host(server, 'DELETE', `/rooms/${code}`);
  const [first, second] = [await roomFrom(server, kept), await roomFrom(server, kept)];
  await deleteRoom(first);
  await deleteRoom(second);
  expect(await hasMedia(server, logo)).toBe(true);

  const last = await roomFrom(server, kept);
  await host(server, 'DELETE', `/shows/${kept.id}`);
  await deleteRoom(last);
  expect(await hasMedia(server, logo)).toBe(false);
});

test('a room is saved as a show with all of its evening, and none of its people', async () => {
  const server = await startServer();
  const room = await roomFrom(server, await host(server, 'POST', '/shows', QUIZ));
  await room.join('Ann');
  for (let begun = 0; begun < 2; begun++) await room.act('room.nextItem');
  const [interval, standings, final] = (await room.view()).evening.upcoming;
  const items = [{ ...interval, skipped: true }, standings, { ...final, seats: { contestant: ['p1'] } }];
  await room.act('room.setRunningOrder', { items });
  const { show } = await host(server, 'POST', `/rooms/${room.code}/show`, { name: 'Again' });
  const usual = { packs: null, order: 'shuffled', categories: null, difficulties: null };
  expect(show).toMatchObject({ name: 'Again', teams: [null, null, null], jokers: true });
  expect(show.items).toEqual(QUIZ.items.with(4, { ...final, questions: usual }));
});

const HEADER = ['Question', 'Answer'];
const CAPITALS = [HEADER, ['Peru?', 'Lima'], ['Chad?', 'N’Djamena'], ['Fiji?', 'Suva']];
const importRounds = (server, sheets) => host(server, 'POST', '/shows/rounds?name=Tuesday', workbook(sheets));
const ownPacks = async (server) => (await host(server, 'GET', '/packs')).packs.filter(({ fromFile }) => !fromFile);

test('a workbook’s rounds ask their own questions, in order, and a mended file adds only what changed', async () => {
  const server = await startServer();
  const { items, problems } = await importRounds(server, {
    Capitals: CAPITALS,
    Sums: [HEADER, ['Six and one?', 'Seven'], ['Two twos?']],
  });
  expect(problems).toEqual([{ row: 3, message: 'Sheet "Sums": The answer is missing.', text: 'Two twos?' }]);
  const room = await roomFrom(server, await host(server, 'POST', '/shows', { name: 'Tuesday', items }));
  await room.join('Ann');
  let view = await room.view();
  expect([titlesOf(view.evening.upcoming), view.evening.shortages]).toEqual([['Capitals', 'Sums'], {}]);
  const asked = new Set();
  for (let moves = 0; moves < 60 && !(view.game?.finished && view.evening.upcoming.length === 0); moves++) {
    view = await room.act(view.actions[0].id, view.actions[0].params);
    if (view.game?.question) asked.add(`${view.evening.played.at(-1).title}: ${view.game.question.text}`);
  }
  expect([...asked]).toEqual(['Capitals: Peru?', 'Capitals: Chad?', 'Capitals: Fiji?', 'Sums: Six and one?']);

  await importRounds(server, { Capitals: CAPITALS, Sums: [HEADER, ['Six and one?', 'Seven'], ['Two twos?', 'Four']] });
  expect((await ownPacks(server)).map(({ name }) => name)).toEqual([
    'Tuesday: Capitals',
    'Tuesday: Sums',
    'Tuesday: Sums 2',
  ]);
});

test('a round whose pack has been deleted is reported, and the show can still be changed and opened', async () => {
  const server = await startServer();
  const { items } = await importRounds(server, { Capitals: CAPITALS });
  const { id, show } = await host(server, 'POST', '/shows', { name: 'Tuesday', items });
  await host(server, 'DELETE', `/packs/${(await ownPacks(server))[0].id}`);
  const renamed = await host(server, 'PUT', `/shows/${id}?revision=0`, { ...show, name: 'Wednesday' });
  const stock = await host(server, 'POST', '/shows/stock', { items: show.items });
  expect(stock.rounds).toMatchObject({ i1: { deleted: 1, shortage: expect.stringContaining('0 of 3') } });
  expect(await host(server, 'GET', `/rooms/${(await roomFrom(server, renamed)).code}/stock`)).toEqual(stock);
});
