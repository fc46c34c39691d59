import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { tableOf } from '@/lib/engine/action-table';
import { bearer } from '../server/client';
import { createRoom, dial, next, openConsole, openDisplay, openPhone } from '../server/support';
import { subjects } from '../support/subjects';
import { codeOf, shake, stopTime } from './support';

const actions = [...tableOf(games).actions.values()];
const outcome = (ack) => ack.error?.code ?? 'accepted';

/** A room with every kind of sender, and a second room whose proofs must be worth nothing in the first. */
async function fullHouse() {
  const pass = stopTime();
  const [room, other] = [await createRoom(), await createRoom()];
  const [ann, viewer, gone] = [await room.join('Ann'), await room.join('Viewer'), await room.join('Gone')];
  await room.act('room.removePlayer', { player: gone.id });
  const keyOf = async ({ server, path, operatorKey }) =>
    (await server.get(`${path}/quizmaster`, bearer(operatorKey))).body.key;
  const quizmaster = await keyOf(room);
  const tablet = dial(room.server, { role: 'quizmaster', code: room.code, key: quizmaster });
  await next(tablet, 'update');
  const screens = {
    operator: (await openConsole(room)).socket,
    quizmaster: tablet,
    seated: (await openPhone(room, ann)).socket,
    audience: (await openPhone(room, viewer)).socket,
    display: (await openDisplay(room)).socket,
  };
  const secrets = {
    operator: room.operatorKey,
    quizmaster,
    seated: ann.token,
    audience: viewer.token,
    removed: gone.token,
    host: room.server.hostKey,
    otherOperator: other.operatorKey,
    otherQuizmaster: await keyOf(other),
    otherPlayer: (await other.join('Ann')).token,
    nobody: 'made-up',
  };
  let sent = 0;
  const send = async (who, command) =>
    outcome(await screens[who].emitWithAck('command', { id: `${sent++}`, ...command }));
  return { room, other, screens, secrets, send, ann, viewer, refill: () => pass(600_000) };
}

const roleOf = (who) => (who === 'seated' || who === 'audience' ? 'player' : who);
const allows = ({ roles = ['operator'] }, who) => roles.includes(roleOf(who));

test('every action in the table admits its own roles and no other, over sockets and HTTP', async () => {
  const { room, other, screens, secrets, send, refill } = await fullHouse();
  const before = [await room.view(), await other.view()];
  // Params are checked straight after the role, so `bad-params` shows who got through, and nothing runs.
  const params = { stray: true };
  for (const action of actions) {
    refill();
    for (const who of Object.keys(screens)) {
      const expected = allows(action, who) ? 'bad-params' : 'forbidden';
      expect(await send(who, { action: action.id, params }), `${action.id} from ${who}`).toBe(expected);
    }
    const post = async (headers) =>
      codeOf(await room.server.post(`${room.path}/actions/${action.id}`, params, headers));
    const answers = await Promise.all(Object.values(secrets).map((secret) => post(bearer(secret))));
    const operator = allows(action, 'operator') ? 'bad-params' : 'forbidden';
    expect(answers, action.id).toEqual(
      Object.keys(secrets).map((who) => (who === 'operator' || who === 'host' ? operator : 'unauthorised')),
    );
    expect(await post({}), action.id).toBe('unauthorised');
  }
  expect([await room.view(), await other.view()]).toEqual(before);
});

test.each(subjects)('a well-formed move of $game changes nothing when the wrong person sends it', async (subject) => {
  const { room, screens, send, ann, viewer, refill } = await fullHouse();
  for (const [begin, { action, params }] of subject.samples) {
    refill();
    const file = begin().save();
    const seats = Object.fromEntries(file.people.map(({ id, name }) => [id, name === 'Ann' ? ann.id : null]));
    const { moment, revision, players } = await room.act('room.loadGame', { file, seats });
    const spec = actions.find(({ id }) => id === action);
    for (const who of Object.keys(screens).filter((who) => !allows(spec, who)))
      expect(await send(who, { action, params, moment }), `${action} from ${who}`).toBe('forbidden');
    // Some moves are the audience's own, and the pure layer's samples say which.
    const watching = players.find(({ id }) => id === viewer.id).seat === null;
    const copy = begin().join('Watcher');
    if (watching && copy.attempt({ action, params, by: 'Watcher' }))
      expect(await send('audience', { action, params, moment }), `${action} from the audience`).not.toBe('accepted');
    expect((await room.view()).revision, action).toBe(revision);
  }
});

test('each secret opens its own role in its own room, and nothing else', async () => {
  const { room, secrets } = await fullHouse();
  const opened = [];
  for (const role of ['operator', 'quizmaster', 'player']) {
    for (const [whose, secret] of Object.entries(secrets)) {
      const answer = await shake(room.server, { role, code: room.code, key: secret, token: secret });
      if (answer !== 'unauthorised') opened.push(`${whose} as ${role}: ${answer}`);
    }
  }
  expect(opened).toEqual([
    'operator as operator: accepted',
    'host as operator: accepted',
    'quizmaster as quizmaster: accepted',
    'seated as player: accepted',
    'audience as player: accepted',
  ]);
});

test('only the operator and the host read a room’s secrets, and only the host reaches packs and the list of rooms', async () => {
  const { room, secrets, refill } = await fullHouse();
  const owners = [
    ...['', '/save', '/results', '/quizmaster', '/key'].map((rest) => ['operator', room.path + rest]),
    ...['/packs', '/packs/search', '/media/none'].map((rest) => ['host', `/api${rest}`]),
  ];
  for (const [whose, secret] of Object.entries(secrets)) {
    refill();
    for (const [owner, path] of owners) {
      const { status } = await room.server.get(path, bearer(secret));
      expect(status !== 401, `${whose} at ${path}`).toBe(whose === owner || whose === 'host');
    }
    expect((await room.server.get('/api/host', bearer(secret))).body.rooms !== null, whose).toBe(whose === 'host');
  }
});

test('a removed player’s token stops working on an open socket, on reconnecting and on a resend', async () => {
  const room = await createRoom();
  const attempt = { 'idempotency-key': 'an-attempt-to-join' };
  const ann = await room.join('Ann', attempt);
  await room.act('room.checkBuzzers', { on: true });
  const { socket } = await openPhone(room, ann);
  const press = { id: 'first', action: 'room.tryBuzzer', moment: (await room.view()).moment };
  expect(outcome(await socket.emitWithAck('command', press))).toBe('accepted');

  const [dismissed, closed] = [next(socket, 'dismissed'), next(socket, 'disconnect')];
  await room.act('room.lock', { on: true });
  const { revision } = await room.act('room.removePlayer', { player: ann.id });
  expect(await dismissed).toMatchObject({ code: 'unauthorised' });
  await closed;

  // A resend waits in the client for the next connection.
  socket.emit('command', press);
  socket.emit('command', { ...press, id: 'second' });
  expect(await next(socket.connect(), 'connect_error')).toMatchObject({ data: { code: 'unauthorised' } });
  expect(codeOf(await room.server.post(`${room.path}/players`, { name: 'Ann' }, attempt))).toBe('room-locked');
  expect((await room.view()).revision).toBe(revision);
});
