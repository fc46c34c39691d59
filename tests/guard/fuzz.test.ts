import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { tableOf } from '@/lib/engine/action-table';
import { createApi } from '@/server/http/api';
import { bearer } from '../server/client';
import { createRoom, dial, next, openConsole, openDisplay, openPhone } from '../server/support';
import { reportedFaults, shake, stopTime } from './support';

const { PLAY_SEED = 1, PLAY_SCALE = 1 } = process.env;

const awkward = fc.constantFrom('', '__proto__', 'constructor', 'toString', '\0', '\ud800', '%', -1, 0.5, 1e308, null);
const junk = fc.oneof(awkward, fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }), fc.constant({ toString: 1 }));
const actionId = fc.constantFrom(...tableOf(games).actions.keys());
/** No action takes these, so not even an operator can change anything with them. */
const badParams = fc
  .dictionary(fc.constantFrom('name', 'player', 'on', 'file', 'game', '__proto__'), junk)
  .map((params) => ({ ...params, stray: 1 }));

/** Tries seeded input on a room in mid-game, which must be as it was after each, with no fault reported. */
async function fuzz(runs, prepare) {
  const pass = stopTime();
  const faults = reportedFaults();
  const room = await createRoom();
  for (const name of ['Jo', 'Al']) await room.act('room.addPlayer', { name });
  await room.act('room.startGame', { game: 'pig' });
  const { input, attempt } = await prepare(room);
  const state = async () => {
    const { revision, game, players } = await room.view();
    return { revision, game, names: players.map(({ name }) => name) };
  };
  let before = await state();
  const property = fc.asyncProperty(input, async (given) => {
    pass(10_000);
    const accepted = await attempt(given);
    if (accepted === true) before = await state();
    else expect(await state()).toEqual(before);
    expect(faults).toEqual([]);
  });
  await fc.assert(property, { seed: Number(PLAY_SEED), numRuns: runs * Number(PLAY_SCALE) });
}

test('socket events', () =>
  fuzz(300, async (room) => {
    const screens = [await openConsole(room), await openDisplay(room), await openPhone(room, await room.join('Ann'))];
    const command = fc.record({
      id: fc.oneof(fc.uuid(), fc.uuid(), junk),
      action: fc.oneof(actionId, actionId, junk),
      params: badParams,
      moment: fc.oneof(fc.nat(3), junk),
      pressedAt: fc.oneof(fc.double(), junk),
    });
    const bytes = fc.uint8Array().map((array) => Buffer.from(array));
    const sent = fc.oneof(fc.tuple(command), fc.array(fc.oneof(command, junk, bytes), { maxLength: 3 }));
    const event = fc.constantFrom('command', 'command', 'command', 'time', 'heard', 'error', 'update', '__proto__', 7);
    return {
      input: fc.tuple(fc.nat(2), event, sent, fc.boolean()),
      async attempt([who, event, sent, acked]) {
        const { socket, send } = screens[who];
        if (acked && event === 'command') {
          const { ok, error } = await socket.emitWithAck(event, ...sent);
          expect([ok, error.code === 'fault']).toEqual([false, false]);
        } else socket.emit(event, ...sent, ...(acked ? [() => {}] : []));
        // This goes through the room's queue, behind whatever was sent.
        expect((await send('none')).error.code).toBe('unknown-action');
      },
    };
  }));

test('raw packets', () =>
  fuzz(80, async (room) => {
    const { token } = await room.join('Ann');
    const start = fc.constantFrom('', '0', '1', '2', '21', '3', '31', '4', '51-', '61-', '599-', '2/none,', '9');
    const packet = fc.oneof(
      fc.tuple(start, fc.oneof(junk, fc.array(junk))).map(([type, data]) => type + JSON.stringify(data)),
      fc.constantFrom(
        '2["disconnect"]',
        '51-["command",{"_placeholder":true,"num":9}]',
        `2["command",${'['.repeat(9999)}${']'.repeat(9999)}]`,
      ),
      fc.uint8Array().map((array) => Buffer.from(array)),
    );
    return {
      input: fc.array(packet, { minLength: 1, maxLength: 4 }),
      async attempt(packets) {
        const socket = dial(room.server, { role: 'player', code: room.code, token }, { reconnection: false });
        await next(socket, 'update');
        const { engine } = socket.io;
        const closed = next(engine, 'close');
        // The last is no packet at all, so the server hangs up once it has read the rest.
        for (const packet of [...packets, 'end', 'end']) engine.write(packet);
        await closed;
      },
    };
  }));

test('handshakes', () =>
  fuzz(120, (room) => {
    const role = fc.oneof(fc.constantFrom('operator', 'quizmaster', 'player'), junk);
    const secret = fc.oneof(fc.string(), junk);
    const claim = fc.record({ role, code: fc.oneof(fc.constant(room.code), secret), key: secret, token: secret });
    return {
      input: fc.oneof(claim, claim, fc.dictionary(fc.string(), junk)),
      attempt: async (auth) =>
        expect(['bad-command', 'unknown-room', 'unauthorised']).toContain(await shake(room.server, auth)),
    };
  }));

test('HTTP routes', () =>
  fuzz(400, (room) => {
    const { server, code } = room;
    const { routes } = createApi({ services: { site: {} }, library: {} });
    const route = fc.constantFrom(...routes.filter(({ method }) => method !== 'ALL'));
    const piece = fc.oneof(
      fc.constantFrom('%', '%00', '%E0%A4%A', '..', '__proto__', '-1', '1e999'),
      fc.string({ unit: 'binary', minLength: 1 }).map(encodeURIComponent),
    );
    const query = fc.dictionary(fc.constantFrom('name', 'corrections', 'offset', 'words', 'pack', 'revision'), piece);
    const body = fc.oneof(
      badParams,
      fc.array(junk).map((list) => JSON.stringify(list).slice(0, -1)),
      fc.uint8Array({ minLength: 1 }).map((array) => Buffer.from([0, ...array])),
    );
    const key = fc.constantFrom('right', 'right', 'right', 'none', 'wrong');
    return {
      input: fc.record({ route, piece, query, body, key, action: fc.oneof(actionId, piece), found: fc.nat(4) }),
      async attempt({ route, piece, query, body, key, action, found }) {
        // That one is meant to change the room, and is tried with every wrong key.
        fc.pre(!(route.method === 'DELETE' && route.path.endsWith(':code') && found && key === 'right'));
        const filled = { ':code': found ? code : piece, ':action': action };
        const search = Object.entries(query).map(([name, value]) => `${name}=${value}`);
        const path = `${route.path.replace(/:\w+/g, (name) => filled[name] ?? piece)}?${search.join('&')}`;
        const right = route.path.includes(':code') ? room.operatorKey : server.hostKey;
        const headers = { right: bearer(right), wrong: bearer(piece), none: {} }[key];
        const sent = Buffer.isBuffer(body) || typeof body === 'string' ? body : JSON.stringify(body);
        const { method } = route;
        const response = await fetch(server.local + path, { method, headers, body: method === 'GET' ? null : sent });
        const text = await response.text();
        expect(response.status, text).toBeLessThan(500);
        if (!response.ok) expect(JSON.parse(text).error.message).toMatch(/\w/);
      },
    };
  }));

/** The value with one part replaced, or with `undefined` left out. Each step picks a key on the way down. */
function damaged(value, [step, ...steps], part) {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return part;
  const key = keys[step % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: damaged(value[key], steps, part) });
}

test('saved games, of which a damaged one is either still a game or refused whole', () =>
  fuzz(200, (room) => {
    const folder = join(import.meta.dirname, '../fixtures/saves');
    const saves = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
    return {
      input: fc.record({
        save: fc.nat(saves.length - 1),
        inState: fc.boolean(),
        steps: fc.array(fc.noBias(fc.nat(999)), { minLength: 1, maxLength: 6 }),
        part: fc.oneof(junk, fc.nat(50), fc.constantFrom(undefined, 'p1', 'p99', [], {})),
        cut: fc.option(fc.nat(2000), { freq: 2 }),
      }),
      async attempt({ save, inState, steps, part, cut }) {
        const whole = saves[save];
        const file = inState ? { ...whole, state: damaged(whole.state, steps, part) } : damaged(whole, steps, part);
        const text = JSON.stringify(file).slice(0, cut ?? undefined);
        const checked = await room.server.post(`${room.path}/save/check`, text, bearer(room.operatorKey));
        const loaded = await room.send('room.loadGame', { file });
        for (const { status, raw } of [checked, loaded]) expect([200, 400], raw.slice(0, 300)).toContain(status);
        // A game with a bot to move would change by itself as time passes.
        if (loaded.status === 200) await room.act('room.undo');
        return loaded.status === 200;
      },
    };
  }));
