import { expect, test } from 'vitest';
import { PSEUDO } from '@/lib/language/languages';
import { msg } from '@/lib/language/words';
import { resultsCsv } from '@/lib/room/scores/csv';
import { createRoom, openConsole, openDisplay, openPhone, startServer } from '../server/support';
import { bearer, roomOn } from '../server/client';
import { evening, order } from '../support/evening';
import { translator } from '../support/language';
import { act, Show } from '../support/show';

const german = (phrase, values?) => translator('de').say(msg(phrase, values));
const speak = (language) => act('room.setLanguage', { language });
const pig = () => new Show().join('Ann', 'Bo').play(act('room.startGame', { game: 'pig', options: { goal: 10 } }));

test('hints, labels and refusals change with the language, and ids and codes do not', () => {
  const show = pig();
  const [before, refused] = [show.operator, show.attempt(act('pig.hold'))];
  const after = show.play(speak('de')).operator;
  expect(after.actions.map(({ control }) => control)).toEqual(before.actions.map(({ control }) => control));
  expect(after.actions.filter(({ label }) => typeof label !== 'string')).toEqual([]);
  expect(after.hint).not.toBe(before.hint);
  expect(show.attempt(act('pig.hold'))).toEqual({ ...refused, message: german('There is nothing to hold yet.') });
  expect(german('There is nothing to hold yet.')).not.toBe(refused.message);
});

test('a change of language is no move, and a language that we lack is refused', () => {
  const show = pig();
  const { past, moment, play } = show.room;
  expect(show.play(speak('fr')).room).toMatchObject({ past, moment, play });
  expect(show.attempt(speak('nl'))).toMatchObject({ code: 'bad-params', param: 'language' });
});

test('a move that was made in English is undone in German', () => {
  const show = pig().play('4', speak('de'), act('room.undo'));
  expect(show.operator.undone).toContain(german('Enter a real die'));
});

test('a label that an older version stored is translated, or else shown as it is', () => {
  const show = pig().play('4', speak('de'));
  const undoOf = (label) => {
    const past = show.room.past.map(({ action: _, ...step }) => ({ ...step, label }));
    return show.fork({ ...show.room, past }).operator.actions.find(({ id }) => id === 'room.undo').label;
  };
  expect(undoOf('Enter a real die')).toBe(german('Undo: {move}', { move: german('Enter a real die') }));
  expect(undoOf('Start {my} round')).toBe(german('Undo: {move}', { move: 'Start {my} round' }));
});

test('usual titles and teams’ numbers follow the language, and the host’s own words stay', () => {
  const items = [{ kind: 'standings' }, { kind: 'interval', title: 'Standings' }, { game: 'pig', title: 'Dice' }];
  const show = evening(['Ann']).play(order(...items), act('room.setTeams', { count: 2 }), speak('es'));
  const { upcoming, teams } = show.operator.evening;
  expect(upcoming.map(({ title }) => title)).toEqual([show.say(msg('Standings')), 'Standings', 'Dice']);
  expect(teams.map(({ name }) => name)).toEqual(['Equipo 1', 'Equipo 2']);
});

test('the results’ spreadsheet is headed and punctuated as the room’s language has it', () => {
  const show = pig().play('6', '5', 'h', speak('de'), act('room.setPoints', { player: 'p1', points: -2.5 }));
  const csv = resultsCsv(show.room, show.say);
  expect(csv).toContain(`"${german('rank|Place')}";"Name";`);
  expect(csv).toContain(';"-2,5"\r\n');
});

test.each([
  ['en', 'GBP'],
  ['de', 'EUR'],
  ['pt', 'BRL'],
])('in %s, The Chase is played for %s unless the host chooses', (language, currency) => {
  const start = (options) =>
    evening(['Ann', 'Bo']).play(speak(language), act('room.startGame', { game: 'chase', options })).operator.game
      .currency;
  expect([start({}), start({ currency: 'CHF' })]).toEqual([currency, 'CHF']);
});

/** Every string in a value, but not the names of its fields. */
const stringsIn = (value): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

test.each([
  ['chase', { startAt: { round: 'finalChase' } }],
  ['quiz', { questions: 2 }],
  ['buzzer', { questions: 2, teams: 2 }],
  ['paper', {}],
  ['pig', { goal: 10 }],
  ['risk', {}],
])('%s shows no English in the pseudo-language, and stores no phrase', (game, options) => {
  const show = new Show().play(speak(PSEUDO)).join('Zx', 'Zy', 'Zz');
  const questions = JSON.stringify(show.site.library.packs);
  const [shown, stored] = [new Set<string>(), new Set<string>()];
  show.play(act('room.startGame', { game, options, ceremony: true }));
  for (let step = 0; step < 120 && show.room.play; step++) {
    for (const text of stringsIn([show.operator, show.display, show.phone('Zx')])) shown.add(text);
    // A round's title is given once, and is then the host's to change.
    const untitled = JSON.parse(
      JSON.stringify(show.room).replaceAll(`"title":"${show.room.played[0].title}"`, '"title":""'),
    );
    for (const text of stringsIn(untitled)) stored.add(text);
    const [first] = show.suggestions;
    show.play(first ? act(first.id, first.params) : 0, 7000);
  }
  const isEnglish = (text) =>
    /(^| )[a-z]*[aeiou][a-z]* [a-z]*[aeiou][a-z]*\b|^[A-Z][a-z]+ [a-z]+\b/.test(text) && !questions.includes(text);
  // The Chase's option for the team's name keeps its released default, which screens replace.
  const leftIn = (texts) =>
    [...texts].filter((text) => /^[\x20-\x7e’“”]+$/.test(text) && isEnglish(text) && text !== 'The team');
  expect(leftIn(shown)).toEqual([]);
  expect([...leftIn(stored), ...[...stored].filter((text) => /áá|éé|íí|öö|üü/.test(text))]).toEqual([]);
});

test('a room from the API starts in English whatever the caller speaks, unless it is given a language', async () => {
  const server = await startServer();
  const create = async (body) => {
    const headers = { ...bearer(server.hostKey), 'Accept-Language': 'de' };
    const response = await fetch(`${server.local}/api/rooms`, { method: 'POST', headers, body: JSON.stringify(body) });
    return (await roomOn(server, await response.json()).view()).language;
  };
  expect([await create({}), await create({ language: 'it' })]).toEqual(['en', 'it']);
});

test('a refusal is in its room’s language, and outside a room in the caller’s', async () => {
  const room = await createRoom();
  await room.act('room.setLanguage', { language: 'de' });
  const asked = async (path) => {
    const response = await fetch(`${room.server.local}/api${path}`, { headers: { 'Accept-Language': 'fr-CA' } });
    return (await response.json()).error.message;
  };
  const nothing = german('There is nothing to undo.');
  expect((await room.send('room.undo')).body.error).toEqual({ code: 'not-now', message: nothing });
  expect((await (await openConsole(room)).send('room.undo')).error.message).toBe(nothing);
  expect(await asked(`/rooms/${room.code}/key`)).toBe(german('That needs this room’s operator key, or the host key.'));
  expect(await asked('/rooms')).toBe(translator('fr').say(msg('That needs the host key.')));
});

test('every screen is told of a change', async () => {
  const room = await createRoom();
  const screens = [await openDisplay(room), await openConsole(room), await openPhone(room, await room.join('Ann'))];
  await room.act('room.setLanguage', { language: 'pt' });
  const [display, desk, phone] = await Promise.all(screens.map((screen) => screen.settled()));
  expect([display.display, desk.operator, phone.audience].map(({ language }) => language)).toEqual(['pt', 'pt', 'pt']);
});
