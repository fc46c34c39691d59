import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { games } from '@/lib/games';
import { isFor, tableOf } from '@/lib/engine/action-table';
import { createApi } from '@/server/http/api';
import { describeApi } from '@/server/http/openapi/document';
import { subjects } from '../support/subjects';
import { bearer } from './client';
import { createRoom } from './support';

// Nothing is called while the routes are laid out.
const api = createApi({ services: { site: {} }, library: {} });
const document = JSON.parse(JSON.stringify(describeApi(api, games)));
const ACTIONS = '/api/rooms/{code}/actions/';

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
);

const bodyOf = (id: string) => document.paths[ACTIONS + id].post.requestBody.content['application/json'];
const takes = (id: string, params: unknown) => z.fromJSONSchema(bodyOf(id).schema).safeParse(params).success;

test('anyone gets a valid OpenAPI 3.1 document', async () => {
  const { body } = await (await createRoom()).server.get('/api/openapi.json');
  const validator = new Validator();
  expect([await validator.validate(body), validator.version]).toEqual([{ valid: true }, '3.1']);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  expect(await validator.validate({ ...body, paths: { '/x': { get: { tags: 1 } } } })).toMatchObject({ valid: false });
});

test('it has each action that the operator may send, and no other', () => {
  const ids = [...tableOf(games).actions.values()].filter((action) => isFor(action, 'operator')).map(({ id }) => id);
  const described = operations.filter(({ path }) => path.startsWith(ACTIONS));
  expect(described.map(({ path }) => path.slice(ACTIONS.length))).toEqual(ids);
});

test('it has each route of the server, and no other', () => {
  const served = api.routes
    .filter(({ path }) => !path.endsWith('*'))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
  const described = operations.map(
    ({ method, path }) => `${method} ${path.replace(/actions\/.*/, 'actions/{action}')}`,
  );
  expect([...new Set(described)].sort()).toEqual([...new Set(served)].sort());
});

test('its schemas take the params that the games take, and refuse a stray one', () => {
  const samples = subjects.flatMap((subject) => subject.samples.map(([, move]) => move));
  for (const { action, params = {} } of samples.filter(({ by }) => !by))
    expect([action, takes(action, params), takes(action, { ...params, stray: 1 })]).toEqual([action, true, false]);
  expect(takes('chase.takeOffer', bodyOf('chase.takeOffer').examples.high.value)).toBe(true);
  expect(takes('chase.takeOffer', { offer: 'huge' })).toBe(false);
});

test('each GET answers as described, to the key that is named', async () => {
  const room = await createRoom();
  for (const name of ['Ann', 'Zed']) await room.join(name);
  await room.act('room.setPoints', { player: 'p1', points: 1 });
  await room.act('room.startGame', { game: 'pig' });
  const keys = { hostKey: room.server.hostKey, operatorKey: room.operatorKey };
  for (const { method, path, security, responses } of operations) {
    const address = path.replace('{code}', room.code);
    if (method !== 'GET' || address.includes('{')) continue;
    const { status, headers, body } = await room.server.get(address, bearer(keys[Object.keys(security[0])[0]]));
    const [[type, { schema }]] = Object.entries(responses[200].content);
    const fits =
      headers['content-type'].startsWith(type) && (!schema || z.fromJSONSchema(schema).safeParse(body).success);
    expect([path, status, fits]).toEqual([path, 200, true]);
  }
});

test('a route that is said to need a key asks for it before it reads what was sent', async () => {
  const room = await createRoom();
  const guarded = operations.filter(
    ({ path, security }) => !path.startsWith(ACTIONS) && security.every((way) => Object.keys(way).length > 0),
  );
  expect(guarded.length).toBeGreaterThan(40);
  for (const { method, path } of guarded) {
    const address = path.replace('{code}', room.code).replace(/\{\w+\}/g, 'x');
    const body = method === 'GET' ? undefined : 'not JSON';
    const { status } = await fetch(`${room.server.local}${address}?offset=x`, { method, body });
    expect([method, path, status]).toEqual([method, path, 401]);
  }
});

describe('the Stream Deck recipe', () => {
  const recipe = readFileSync(new URL('../../docs/remote-control.md', import.meta.url), 'utf8');
  const field = (name: string) => new RegExp(`^\\| ${name} +\\|.*?\`(.+?)\``, 'm').exec(recipe)[1];
  const rows = [...recipe.matchAll(/^\| ([\w ]+?) +\| `(\w+\.\w+)` +\| `(.+?)` +\|$/gm)];

  test('works, button by button', async () => {
    const room = await createRoom();
    for (const name of ['Ann', 'Zed']) await room.join(name);
    await room.act('room.setPoints', { player: 'p1', points: 1 });
    const base = field('Base URL').replace('http://127.0.0.1:3000', room.server.local).replace('CODE', room.code);
    const headers = JSON.parse(field('header input\\(JSON\\)').replace('KEY', room.operatorKey));
    const seen = {};
    for (const [, button, uri, body] of rows) {
      // As Companion's module does it: the URI follows the base, and the body is parsed and sent as JSON.
      const answer = await fetch(base + uri, {
        method: 'POST',
        headers: { ...headers, 'Content-Type': field('Content Type') },
        body: JSON.stringify(JSON.parse(body)),
      });
      const { game, muted, error } = await answer.json();
      seen[button] = error ?? [game.round.answers, game.round.clock.running, muted];
    }
    expect(seen).toEqual({
      Next: [0, false, false],
      Clock: [0, true, false],
      Right: [1, true, false],
      Wrong: [1, true, false],
      Undo: [1, false, false],
      Scores: [1, false, false],
      Mute: [1, false, true],
    });
  });
});
