import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QUESTIONS_A_PIECE, rewriteQuestions, writeQuestions } from '@/server/library/stored-pack';
import { fakeStore } from './fakes';
import { startServer } from './support';

const asking = (text: string) => ({ text, answer: 'Yes' });

async function packsOf(...lists: string[]) {
  const server = await startServer();
  const host = async (...call) => (await server.asHost(...call)).body;
  const packs = [];
  for (const list of lists) {
    const { id } = await host('POST', '/packs', { name: list });
    for (const text of list) await host('POST', `/packs/${id}/questions`, asking(text));
    const found = async () => (await host('GET', `/packs/search?pack=${id}`)).found;
    const seen = await found();
    packs.push({
      id,
      add: (query: string, text: string) => host('POST', `/packs/${id}/questions?${query}`, asking(text)),
      /** As a tab that has not looked since the start would. */
      send: (method: string, place: number, body?: object, more = '') =>
        host(method, `/packs/${id}/questions/${place}${more}?was=${seen[place].digest}`, body),
      texts: async () => (await found()).map(({ question }) => question.text).join(''),
    });
  }
  return packs;
}

test('a question is inserted, and reordered', async () => {
  const [pack] = await packsOf('abc');
  await pack.add('before=1', 'x');
  await pack.send('POST', 2, { place: 0 }, '/move');
  await pack.send('POST', 0, {}, '/move');
  expect(await pack.texts()).toBe('cxba');
});

test('edits to other questions refuse no save, though they shift its place', async () => {
  const [pack] = await packsOf('abc');
  await pack.send('DELETE', 0);
  await pack.send('PUT', 2, asking('C'));
  await pack.send('PUT', 1, asking('B'));
  expect(await pack.texts()).toBe('BC');
});

test('an edit to the same question is refused, and overwrites nothing', async () => {
  const [pack] = await packsOf('ab');
  await pack.send('PUT', 0, asking('A'));
  for (const [method, body] of [['PUT', asking('Z')], ['DELETE']] as const)
    expect((await pack.send(method, 0, body)).error.code).toBe('too-late');
  expect(await pack.texts()).toBe('Ab');
});

test('a save that is retried is accepted, and counts once', async () => {
  const [pack] = await packsOf('a');
  for (let tries = 0; tries < 2; tries++) {
    expect((await pack.add('once=true', 'b')).error).toBeUndefined();
    expect((await pack.send('PUT', 0, asking('A'))).error).toBeUndefined();
  }
  expect(await pack.texts()).toBe('Ab');
});

test('a question moves to another pack, and stays where it was if that cannot take it', async () => {
  const [from, to] = await packsOf('ab', 'xy');
  await from.send('POST', 0, { pack: to.id, place: 1 }, '/move');
  expect((await from.send('POST', 1, { pack: 'file:quick-fire.csv' }, '/move')).error.code).toBe('not-allowed');
  expect([await from.texts(), await to.texts()]).toEqual(['b', 'xay']);
});

test('an edit of a long pack keeps its order, and writes only the pieces that it touches', async () => {
  const store = fakeStore();
  const questions = Array.from({ length: 4 * QUESTIONS_A_PIECE }, (_, n) => asking(String(n)));
  const pieces = await writeQuestions(store, questions);
  const place = fc.oneof(
    fc.nat(questions.length),
    fc.nat(4).map((piece) => piece * QUESTIONS_A_PIECE),
  );
  const property = fc.asyncProperty(place, fc.nat(1), fc.nat(1), async (at, deleted, added) => {
    const wanted = questions.toSpliced(at, deleted, ...Array(added).fill(asking('new')));
    const written = await rewriteQuestions(store, pieces, wanted);
    expect(written.flatMap((piece) => piece.questions.map(({ text }) => text))).toEqual(wanted.map(({ text }) => text));
    expect(written.filter((piece) => pieces.includes(piece))).toHaveLength(3);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
