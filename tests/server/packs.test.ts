import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { MAX_FILE_BYTES, MAX_VIDEO_BYTES } from '@/lib/limits';
import { PackLibrary } from '@/server/library/packs';
import { openLibrary } from '@/server/library/library';
import { QUESTIONS_A_PIECE } from '@/server/library/stored-pack';
import { clip, picture } from '../support/media';
import { pack } from '../support/pack';
import { seeded } from '../support/seeded';
import { bearer, newRoomOn } from './client';
import { english, said } from '../support/language';
import { fakeStore } from './fakes';
import { afterCrash, createRoom, openConsole } from './support';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures/questions', name));
const NO_FILES = { packs: [], problems: [] };

/** A room, and a stored pack of these questions on its server. */
async function withPack(...questions) {
  const room = await createRoom({});
  const host = async (...call) => (await room.server.asHost(...call)).body;
  const { id } = await host('POST', '/packs', { name: 'Mine' });
  const add = (question) => host('POST', `/packs/${id}/questions`, question);
  for (const question of questions) await add(question);
  const found = async (query = '') => (await host('GET', `/packs/search?pack=${id}&${query}`)).found;
  return { room, host, id, add, found };
}

async function startWith({ room, id }, options = {}) {
  for (const name of ['Jo', 'Al']) await room.join(name);
  await room.act('room.chooseQuestions', { packs: [id], order: 'file' });
  return room.act('room.startGame', { game: 'chase', options });
}

test('every route for packs and media needs the host key, even on the server’s own machine', async () => {
  const { room, id } = await withPack();
  const calls = [
    ...['/packs', '/packs/search', `/packs/${id}/csv`, '/media/x'].map(
      (path) => (headers) => room.server.get(`/api${path}`, headers),
    ),
    ...['/packs', '/packs/preview', '/packs/import?name=x', `/packs/${id}/questions`, '/media'].map(
      (path) => (headers) => room.server.post(`/api${path}`, {}, headers),
    ),
    ...[`/packs/${id}`, `/packs/${id}/questions/0`].flatMap((path) =>
      ['PUT', 'PATCH', 'DELETE'].map(
        (method) => (headers) => fetch(`${room.server.local}/api${path}`, { method, headers }),
      ),
    ),
  ];
  for (const headers of [{}, bearer(room.operatorKey)])
    for (const call of calls) expect((await call(headers)).status).toBe(401);
});

describe('importing', () => {
  test('a form brings the host’s mends with its file, and one that is wrong saves nothing', async () => {
    const { server } = await createRoom({});
    async function send(fields) {
      const body = new FormData();
      for (const [name, value] of Object.entries(fields)) body.set(name, value);
      const sent = { method: 'POST', headers: bearer(server.hostKey), body };
      return (await fetch(`${server.local}/api/packs/import?name=Mended`, sent)).json();
    }
    const file = new Blob(['Question,Answer,Picture\nWho?,,a.png']);
    const { body: media } = await server.asHost('POST', '/media', picture());
    const mends = (answer) =>
      JSON.stringify({ rows: { 'problem::2:0': { text: 'Who?', answer } }, files: { 'a.png': media } });
    expect((await send({ file, mends: mends('') })).error.message).toContain('The answer is missing');
    expect((await send({ file, mends: '{' })).error.code).toBe('bad-command');
    expect((await send({ mends: '{}' })).error.message).toContain('needs a file');
    const { id, name } = await send({ file, mends: mends('Tom') });
    expect(name).toBe('Mended');
    const { found } = (await server.asHost('GET', `/packs/search?pack=${id}`)).body;
    expect(found.map(({ question }) => question)).toEqual([{ text: 'Who?', answer: 'Tom', media }]);
  });

  test('a preview saves nothing; an import keeps the good rows, shows on the console, and outlives a crash', async () => {
    const room = await createRoom({});
    const console = await openConsole(room);
    const { body: preview } = await room.server.asHost('POST', '/packs/preview', fixture('two-bad-rows.csv'));
    expect([preview.total, preview.problems.map(({ row }) => row)]).toEqual([{ questions: 4, problems: 2 }, [6, 7]]);
    expect((await room.server.asHost('GET', '/packs')).body.packs).toHaveLength(2);

    const { body: made } = await room.server.asHost(
      'POST',
      `/packs/import?name=${encodeURIComponent(' Pub <b> 李 ')}`,
      fixture('two-bad-rows.csv'),
    );
    expect(made).toMatchObject({ name: 'Pub <b> 李', threeOption: 4, problems: preview.problems });
    await console.until(({ operator }) => operator.questions.setup.packs.length === 3);
    const { server } = await afterCrash(room);
    const { found } = (await server.asHost('GET', `/packs/search?pack=${made.id}`)).body;
    expect(found.map(({ question }) => question)).toEqual(preview.questions.map(({ question }) => question));
  });

  test('an ambiguous file is refused until the host has answered', async () => {
    const { host } = await withPack();
    const cells = 'Question\tA\tB\tC\tAnswer\nLegs on a tripod?\t3\t1\t2\t3';
    const { query } = await host('POST', '/packs/preview?pasted=true', cells);
    expect(query.choices.length).toBeGreaterThan(1);
    expect((await host('POST', '/packs/import?name=x', cells)).error.code).toBe('bad-file');
    const { id } = await host(
      'POST',
      `/packs/import?name=x&corrections=${encodeURIComponent('{"answerMeaning":"text"}')}`,
      cells,
    );
    expect((await host('GET', `/packs/search?pack=${id}`)).found[0].question.answer).toBe('3');
  });

  test('an export imports as the same pack, under a name of its own', async () => {
    const { host, id, found } = await withPack({
      text: '=1+1?',
      answer: 'Brontë',
      options: ['-2', 'Brontë'],
      note: '"Hi", she said',
    });
    const copy = await host('POST', '/packs/import?name=MINE', await host('GET', `/packs/${id}/csv`));
    expect(copy.name).toBe('MINE 2');
    expect((await host('GET', `/packs/search?pack=${copy.id}`)).found[0].question).toEqual((await found())[0].question);
  });

  test.each([
    ['/packs/preview', MAX_FILE_BYTES, '20 MB'],
    ['/media', MAX_VIDEO_BYTES, '200 MB'],
  ])('%s refuses a body over its limit before it is sent', async (path, limit, named) => {
    const { server } = await createRoom();
    const { status, body } = await server.post(`/api${path}`, 'x', {
      ...bearer(server.hostKey),
      'content-length': limit + 1,
    });
    expect([status, body.error.message]).toEqual([413, expect.stringContaining(named)]);
  });
});

describe('editing', () => {
  const three = ['Où est Zürich?', 'Who’s first?', 'Last?'].map((text) => ({ text, answer: 'Here' }));

  test.each([
    ['zurich OU', [0]],
    ["who's", [1]],
    ['here', [0, 1, 2]],
    ['.*', []],
  ])('searching for "%s" finds %j', async (words, places) => {
    const { found } = await withPack(...three);
    expect((await found(`words=${encodeURIComponent(words)}`)).map(({ place }) => place)).toEqual(places);
  });

  test('a bad or stale edit is refused with its cause, and changes nothing', async () => {
    const { host, id, found } = await withPack(...three);
    const before = await found();
    const put = (where, change) => host('PUT', `/packs/${id}/questions/${where}`, { ...three[0], ...change });
    const refusals = [
      [put(0, { text: 'x'.repeat(501) }), 'the limit is 500'],
      [put(0, { options: ['There', 'Nowhere'] }), 'not one of the options'],
      [put(3), 'no question 3'],
      [put('0?revision=2'), 'has changed'],
      [host('PATCH', `/packs/${id}`, { name: ' ' }), 'Give the pack a name'],
      [host('DELETE', '/packs/file%3Aquick-fire.csv'), 'read from a file'],
      [host('DELETE', '/packs/gone'), 'no such pack'],
    ];
    for (const [answer, cause] of refusals) expect((await answer).error.message).toContain(cause);
    expect(await found()).toEqual(before);
  });

  test('editing and then deleting a pack never disturbs a running game', async () => {
    const mine = await withPack(...three);
    await startWith(mine);
    await mine.host('PUT', `/packs/${mine.id}/questions/2`, { text: 'Changed?', answer: 'Yes' });
    await mine.host('DELETE', `/packs/${mine.id}`);
    expect((await (await afterCrash(mine.room)).act('chase.pass')).game.secrets.questions).toEqual({
      current: three[1],
      next: three[2],
    });
    expect((await mine.room.act('room.endGame')).questions.setup.choice.packs).toEqual([]);
  });

  test('random edits across pieces agree with a plain list, also once reopened, and leave no litter', async () => {
    const store = fakeStore();
    const library = await PackLibrary.open(store, NO_FILES);
    const model = pack(2 * QUESTIONS_A_PIECE, 0);
    const { id } = await library.create('Long', model, 1);
    const random = seeded(3);
    for (let step = 0; step < 40; step++) {
      const place = [undefined, 0, QUESTIONS_A_PIECE - 1, QUESTIONS_A_PIECE, model.length - 1][
        Math.floor(random() * 5)
      ];
      const question = place !== undefined && random() < 0.5 ? null : { text: `New ${step}?`, answer: 'Yes' };
      model.splice(place ?? model.length, 1, ...(question ? [question] : []));
      await library.edit(id, { place, question });
    }
    expect([library.packs[0].questions, (await PackLibrary.open(store, NO_FILES)).packs[0].questions]).toEqual([
      model,
      model,
    ]);
    await library.remove(id);
    expect(await store.blobIds()).toEqual([]);
  });

  test('an edit that cannot be written is refused, and a later start sweeps up only its pieces', async () => {
    const store = fakeStore();
    const library = await PackLibrary.open(store, NO_FILES);
    const { id, questions } = await library.create('Kept', three, 1);
    for (const write of ['swapEntry', 'removeBlob'] as const)
      vi.spyOn(store, write).mockRejectedValueOnce(new Error('the disk is full'));
    expect(said(await library.edit(id, { place: 0, question: null }))).toMatchObject({
      code: 'not-saved',
      message: expect.stringContaining('disk is full'),
    });
    expect([library.packs[0].questions, (await store.blobIds()).length]).toEqual([questions, 2]);
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
    const reopened = await openLibrary(store, NO_FILES).finally(() => later.mockRestore());
    expect([reopened.packs.packs[0].questions, (await store.blobIds()).length]).toEqual([questions, 1]);
  });

  test('a damaged or newer pack is reported and kept, and the rest open', async () => {
    const store = fakeStore();
    await (await PackLibrary.open(store, NO_FILES)).create('Whole', three, 1);
    await store.putEntry({ kind: 'pack', id: 'a', json: JSON.stringify({ format: 2, name: 'Later' }) });
    await store.putEntry({
      kind: 'pack',
      id: 'b',
      json: JSON.stringify({ format: 1, name: 'Torn', pieces: ['gone'] }),
    });
    const { packs, problems } = await PackLibrary.open(store, NO_FILES);
    expect([packs.map(({ name }) => name), (await store.entries('pack')).length]).toEqual([['Whole'], 3]);
    expect(problems.map(({ message }) => english(message))).toEqual([
      expect.stringContaining('newer Showcaller'),
      expect.stringContaining('missing'),
    ]);
  });
});

test('what one room drew is stale in the next, after a restart too', async () => {
  const mine = await withPack(...pack(3, 0));
  await startWith(mine);
  for (const server of [mine.room.server, (await afterCrash(mine.room)).server]) {
    const later = await newRoomOn(server);
    expect((await later.act('room.chooseQuestions', { packs: [mine.id] })).questions).toMatchObject({
      quickFire: 3,
      setup: { fresh: 1 },
    });
  }
});

describe('pictures and clips', () => {
  test('come back byte for byte, and one file has one id', async () => {
    const { room, host } = await withPack();
    const bytes = clip(600_000);
    const media = await host('POST', '/media', bytes);
    expect([media.kind, await host('POST', '/media', bytes)]).toEqual(['sound', media]);
    const { headers, body } = await (await afterCrash(room)).server.asHost('GET', `/media/${media.id}`);
    expect([headers['content-type'], body.equals(bytes)]).toEqual(['audio/wav', true]);
  });

  test.each([
    ['<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', 'not a picture or a clip'],
    ['', 'not a picture or a clip'],
    ['%PDF-1.7 and so on', 'PDF files cannot be used'],
  ])('%j is refused', async (content, cause) => {
    const { server } = await createRoom();
    expect((await server.asHost('POST', '/media', Buffer.from(content))).body.error.message).toContain(cause);
  });

  test.each([
    ['quick-fire', undefined, { round: 'cashBuilder' }, [['chase.toggleClock']], 'chase.pass'],
    [
      'Head to Head',
      ['Yes', 'No', 'Maybe'],
      { round: 'headToHead' },
      [['chase.takeOffer', { offer: 'middle' }], ['chase.showNext']],
      'chase.dropQuestion',
    ],
  ])(
    'in a %s round, a phone can fetch one only while its question is being asked',
    async (_, options, startAt, reveal, next) => {
      const mine = await withPack();
      const { room, host } = mine;
      const media = [await host('POST', '/media', picture()), await host('POST', '/media', clip(100))];
      for (const one of media) await mine.add({ text: `This ${one.kind}?`, answer: 'Yes', options, media: one });
      const statuses = (headers) =>
        Promise.all(media.map(async ({ id }) => (await room.server.get(`${room.path}/media/${id}`, headers)).status));
      const phone = bearer((await room.join('Kit')).token);
      await startWith(mine, { startAt });
      for (const step of reveal) {
        expect([await statuses(phone), await statuses()]).toEqual([
          [404, 404],
          [404, 404],
        ]);
        await room.act(...step);
      }
      expect([await statuses(phone), await statuses(bearer(room.operatorKey))]).toEqual([
        [200, 404],
        [200, 200],
      ]);
      await room.act(next);
      expect((await statuses())[0]).toBe(404);
    },
  );
});
