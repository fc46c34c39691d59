import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kindOf } from '@/lib/questions/question';
import { BUNDLED } from '@/lib/shows/bundled';
import { roomOn } from './client';
import { startServer } from './support';

const add = async (server, id: string) => (await server.asHost('POST', `/shows/bundled/${id}`)).body;

test('every bundled show is listed', () => {
  expect(readdirSync(new URL('../../questions/shows', import.meta.url))).toEqual(BUNDLED.map(({ id }) => id));
});

test.each(BUNDLED)('$name plays six full rounds of every kind, and shows its pictures', async ({ id, name }) => {
  const server = await startServer();
  const kept = await add(server, id);
  expect(kept.show.name).toBe(name);
  const room = roomOn(server, (await server.asHost('POST', '/rooms', { show: kept.id })).body);
  await room.act('room.addPlayer', { name: 'Ann' });
  const asked = new Map();
  for (let view = await room.view(); view.evening.upcoming.length > 0 || view.game; view = await room.view()) {
    const { question, count, settings, media } = view.game ?? {};
    if (question && !asked.has(question.text + question.answer)) {
      asked.set(question.text + question.answer, question);
      expect(count).toBe(settings.questions);
      if (media) expect((await fetch(`${server.local}/api/rooms/${room.code}/media/${media.id}`)).status).toBe(200);
    }
    const [first] = view.actions;
    await room.act(first.id, first.params);
  }
  const questions = [...asked.values()];
  expect((await room.view()).evening.played.filter(({ reported }) => reported)).toHaveLength(6);
  expect(new Set(questions.map(kindOf)).size).toBe(6);
  expect(questions.filter(({ media }) => media)).toHaveLength(
    readdirSync(new URL(`../../questions/shows/${id}/media`, import.meta.url)).length,
  );
});

test('adding one again makes no second show or pack, unless the first has been changed', async () => {
  const server = await startServer();
  const packs = async () => (await server.asHost('GET', '/packs')).body.packs.length;
  const first = await add(server, 'junior-quiz');
  const before = await packs();
  expect((await add(server, 'junior-quiz')).id).toBe(first.id);
  await server.asHost('PUT', `/shows/${first.id}?revision=${first.revision}`, { ...first.show, jokers: true });
  expect((await add(server, 'junior-quiz')).show.name).toBe('Junior Quiz 2');
  expect(await packs()).toBe(before);
});

test.each(['nothing', '..%2F..'])('%s is no bundled show', async (id) => {
  expect((await add(await startServer(), id)).error.code).toBe('unknown-show');
});
