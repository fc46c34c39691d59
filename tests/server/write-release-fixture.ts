// Plays a few rooms on a released Showcaller, and keeps what it stored and what it then showed at every undo step:
//   npx tsx tests/server/write-release-fixture.ts BUILT_CHECKOUT COMMIT
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { bearer, clientOf, newRoomOn, roomOn, travelled } from './client';

const [checkout, commit] = process.argv.slice(2);
const command = join(checkout, 'dist/showcaller.js');
const fixtures = join(import.meta.dirname, '../fixtures');
const out = join(fixtures, 'releases', commit);
const data = mkdtempSync(join(tmpdir(), 'showcaller-'));

async function start() {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--no-open', '--data', data];
  const child = spawn(process.execPath, [command, ...flags, '--questions', join(fixtures, 'database/questions')]);
  let printed = '';
  while (!/Host +\S+\n/.test(printed)) printed += (await once(child.stdout, 'data'))[0];
  const [, local, hostKey] = /Host +(\S+)\/#host=(\S+)\n/.exec(printed);
  return clientOf({ local, hostKey, close: () => (child.kill(), once(child, 'exit')) });
}

let server = await start();
const rooms = {};

async function open(name, people) {
  const room = (rooms[name] = await newRoomOn(server));
  const tokens = {};
  for (const person of people) tokens[person] = (await room.join(person)).token;
  async function press(person, action, params) {
    const auth = { role: 'player', code: room.code, token: tokens[person] };
    const socket = io(server.local, { auth, transports: ['websocket'], forceNew: true });
    const { moment } = await room.view();
    const ack = await socket.emitWithAck('command', { id: `${action} ${moment}`, action, params, moment });
    socket.close();
    if (!ack.ok) throw new Error(ack.error.message);
  }
  async function play(...steps) {
    for (const step of steps) {
      const [first, ...rest] = [step].flat();
      await (first in tokens ? press(first, ...rest) : room.act(first, ...rest));
    }
  }
  return play;
}

const die = (face) => ['pig.enterDie', { face }];
const startGame = (game, options) => ['room.startGame', { game, options }];

await (
  await open('night', ['Ann', 'Bo', 'Cy', 'Di', 'Gone'])
)(
  ['room.setBrand', { title: 'Quiz ✓', theme: 'arcade' }],
  ['room.removePlayer', { player: 'p5' }],
  ...[startGame('pig', { goal: 10 }), die(2), 'pig.hold', die(6), die(6), 'pig.hold', 'room.endGame'],
  startGame('buzzer', { teams: 3, questions: 1 }),
  ...['Ann', 'Bo', 'Cy', 'Di'].map((name, place) => [name, 'buzzer.joinTeam', { team: place % 3 }]),
  ['Ann', 'buzzer.nameTeam', { name: 'Owls' }],
  ...['buzzer.next', ['buzzer.buzzFor', { side: 1 }], 'buzzer.right', ['buzzer.setScore', { side: 2, score: 4 }]],
  ...['buzzer.next', 'room.endGame', ['room.setPoints', { player: 'p1', points: 20 }]],
  ...[startGame('buzzer', { teams: 2, joining: 'dealt' }), ['buzzer.renameTeam', { team: 1, name: 'Bats' }]],
  ...[['buzzer.movePlayer', { player: 'p1', team: 1 }], 'buzzer.next', ['buzzer.setTeams', { teams: 4 }], 'room.undo'],
);
await (
  await open('chase', ['Ann', 'Zed', 'Fan'])
)(
  startGame('chase', { seats: { contestant: ['p1'], chaser: ['p2'] }, startAt: { round: 'headToHead', amount: 500 } }),
  ...[['chase.takeOffer', { offer: 'middle' }], 'chase.showNext', 'chase.showNext'],
  ['chase.lockInFor', { side: 'contestant' }],
  ['Fan', 'chase.vote', { letter: 'C' }],
);
await (
  await open('pig', ['Ann', 'Bo', 'Cy'])
)(
  ...[startGame('pig', { goal: 10 }), die(6), die(6), 'pig.hold', 'room.clearScores', 'room.endGame'],
  ...[startGame('pig', { mode: 'everyone', holdSeconds: 60 }), die(5), ['Bo', 'pig.sit'], 'pig.toggleClock'],
);
await (
  await open('risk', ['Ann', 'Bo', 'Cy'])
)(startGame('risk'), 'risk.takeAdvice', 'risk.takeAdvice', 'risk.takeAdvice', 'room.undo');

mkdirSync(out, { recursive: true });
const known = {};
for (const [name, { code, operatorKey, path }] of Object.entries(rooms)) {
  known[name] = { code, operatorKey };
  writeFileSync(join(out, `${name}.save.json`), (await server.get(`${path}/save`, bearer(operatorKey))).raw);
}
await server.close();
copyFileSync(join(data, 'showcaller.db'), join(out, 'showcaller.db'));
rmSync(join(out, 'backup.db'), { force: true });
execFileSync(process.execPath, [command, 'backup', join(out, 'backup.db'), '--data', data]);

server = await start();
for (const room of Object.values(known)) room.steps = await travelled(roomOn(server, room));
await server.close();
const hostKey = readFileSync(join(data, 'host-key'), 'utf8').trim();
writeFileSync(join(out, 'known.json'), `${JSON.stringify({ hostKey, rooms: known })}\n`);
rmSync(data, { recursive: true });
