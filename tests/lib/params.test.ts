import { expect, test } from 'vitest';
import { z } from 'zod';
import { tableOf, schemaOf } from '@/lib/engine/action-table';
import { games } from '@/lib/games';
import { asIssue, parseParams } from '@/lib/params';
import { plainly, Refusal, type Reason } from '@/lib/refusal';
import { createRoom, openConsole } from '../server/support';
import { act, Show } from '../support/show';
import { english, said } from '../support/language';

const who = z.discriminatedUnion('who', [z.object({ who: z.literal('all') }), z.object({ who: z.literal('top') })]);

test.each([
  [z.int(), undefined, '“Turn seconds” is missing.', ''],
  [z.int(), 1.5, '“Turn seconds” has to be a whole number.', ''],
  [z.int().min(15), 3, '“Turn seconds” has to be at least 15.', ''],
  [z.number().positive(), 0, '“Turn seconds” has to be over 0.', ''],
  [z.number().multipleOf(0.5), 0.2, '“Turn seconds” has to be a multiple of 0.5.', ''],
  [z.string().min(1), '', '“Turn seconds” cannot be empty.', ''],
  [z.string().max(2), 'abc', '“Turn seconds” has to have at most 2 characters.', ''],
  [z.string().regex(/^a$/), 'b', '“Turn seconds” is not in a form that can be used.', ''],
  [z.array(z.int()).length(3), [1], '“Turn seconds” has to have exactly 3 items.', ''],
  [z.array(z.string()), ['a', 2], 'Item 2 of “turn seconds” has to be text.', '.1'],
  [z.enum(['few', 'many']), 'x', '“Turn seconds” has to be “few” or “many”.', ''],
  [who, { who: 'x' }, '“Who” has to be “all” or “top”.', '.who'],
  [z.strictObject({}), { extra: 1 }, '“Turn seconds” has no place for “extra”.', '.extra'],
  [z.int().refine(() => false, asIssue('One team has no rival.')), 1, 'One team has no rival.', ''],
])('a fault is a sentence for people and a path for programs: %#', (schema, turnSeconds, message, rest) => {
  expect(said(parseParams(z.object({ turnSeconds: schema }), { turnSeconds }))).toEqual(
    new Refusal('bad-params', message, `turnSeconds${rest}`),
  );
});

test('no action or game answers a wrong value in the schema library’s words', () => {
  const schemas = [...[...tableOf(games).actions.values()].map(schemaOf), ...games.map(({ options }) => options)];
  const wrong = [undefined, null, -1, 0.3, 1e12, '', 'x'.repeat(3000), [], [null], {}, { x: 1 }, [{ kind: 'x' }]];
  const messages = schemas.flatMap((schema) =>
    Object.keys(schema['shape'] ?? { none: 0 })
      .flatMap((field) => wrong.map((value) => parseParams(schema, { [field]: value })))
      .flatMap((parsed) => (parsed instanceof Refusal ? english(parsed.message) : [])),
  );
  expect(messages.length).toBeGreaterThan(1000);
  const raw = /Invalid|Too (big|small)|Unrecognized|expected|undefined|^[a-z]|[^.]$/;
  expect(messages.filter((message) => raw.test(message))).toEqual([]);
});

test.each([
  [act('room.startGame', { game: 'pig', options: { goal: 'far' } }), 'options.goal'],
  [act('room.setUpGame', { game: 'pig', options: { goal: 'far' } }), 'options.goal'],
  [
    act('room.setRunningOrder', { items: [{ game: 'pig' }, { game: 'pig', options: { goal: 0 } }] }),
    'items.1.options.goal',
  ],
  [act('room.setRunningOrder', { items: [{ kind: 'interval', minutes: 0 }] }), 'items.0.minutes'],
])('the path leads from the top of the params: %j', (move, param) => {
  expect(new Show().attempt(move)).toMatchObject({ code: 'bad-params', param });
});

test('HTTP and sockets both carry the path, and a page shows the sentence alone', async () => {
  const room = await createRoom();
  const plain = 'One team has no rival.';
  const error = { code: 'bad-params', message: `count: ${plain}`, param: 'count', plain };
  expect((await room.send('room.setTeams', { count: 1 })).body).toEqual({ error });
  expect(await (await openConsole(room)).send('room.setTeams', { count: 1 })).toEqual({ ok: false, error });
  expect(plainly(error as Reason).message).toBe(plain);
});
