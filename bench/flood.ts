// Times an operator's press to its arrival at the display, with and without a phone that floods from another process.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { startServer } from './server';

const PRESSES = 300;
const PRESS_EVERY = 20;
const PLAYERS = 100;
/** A flooder stops by itself after this, whatever becomes of its parent. */
const LONGEST_FLOOD = 60_000;
const COMMANDS_A_MILLISECOND = 20;
const REQUESTS_AT_ONCE = 50;

const dial = (origin: string, auth: object) =>
  io(origin, { auth, transports: ['websocket'], forceNew: true, reconnection: false });

const heard = (socket: Socket, ...events: string[]) =>
  new Promise((resolve) => events.forEach((event) => socket.once(event, resolve)));

interface Target {
  origin: string;
  code: string;
  token: string;
}

let sent = 0;

async function request(url: string): Promise<void> {
  const ask = async () => {
    for (; ; sent++) await (await fetch(url)).arrayBuffer();
  };
  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, ask));
}

const FLOODS: Record<string, (target: Target) => Promise<void>> = {
  none: () => sleep(LONGEST_FLOOD),
  /** Presses that the room accepts, and a new socket as soon as one is cut or refused. */
  async presses({ origin, code, token }) {
    for (;;) {
      const socket = dial(origin, { role: 'player', code, token });
      const update = (await heard(socket, 'update', 'connect_error', 'disconnect')) as {
        audience?: { moment: number };
      };
      for (; socket.connected; await sleep(1))
        for (let n = 0; n < COMMANDS_A_MILLISECOND; n++)
          socket.emit('command', { id: `${sent++}`, action: 'room.tryBuzzer', moment: update.audience?.moment });
      socket.close();
    }
  },
  views: ({ origin, code }) => request(`${origin}/api/rooms/${code}`),
  pages: ({ origin, code }) => request(`${origin}/play/${code}`),
};

async function measure(): Promise<void> {
  const server = await startServer();
  const { origin } = server;
  const { code, operatorKey: key } = await (await server.call('POST', '/rooms')).json();
  let token = '';
  for (let n = 0; n < PLAYERS; n++)
    ({ token } = await (await server.call('POST', `/rooms/${code}/players`, { name: `Player ${n}` }, key)).json());
  await server.call('POST', `/rooms/${code}/actions/room.checkBuzzers`, { on: true }, key);
  await (await fetch(`${origin}/play/${code}`)).arrayBuffer();
  const [desk, display] = [dial(origin, { role: 'operator', code, key }), dial(origin, { role: 'display', code })];
  await Promise.all([heard(desk, 'update'), heard(display, 'update')]);

  let presses = 0;
  async function press(): Promise<number> {
    const on = presses++ % 2 === 0;
    const began = performance.now();
    desk.emit('command', { id: `${presses}`, action: 'room.mute', params: { on } });
    while (!JSON.stringify(await heard(display, 'update')).includes(`"muted":[${on}]`));
    return performance.now() - began;
  }

  const rows = [];
  for (let warming = 0; warming < PRESSES; warming++) await press();
  for (const flood of Object.keys(FLOODS)) {
    const flooder = fork(import.meta.filename, [flood, JSON.stringify({ origin, code, token })]);
    await once(flooder, 'message');
    const delays: number[] = [];
    for (; delays.length < PRESSES; await sleep(PRESS_EVERY)) delays.push(await press());
    flooder.send('stop');
    const [[perSecond]] = await Promise.all([once(flooder, 'message'), once(flooder, 'exit')]);
    delays.sort((a, b) => a - b);
    const at = (share: number) => Number(delays[Math.floor(share * (PRESSES - 1))]?.toFixed(1));
    rows.push({ flood, 'sent a second': perSecond, 'median ms': at(0.5), '95% ms': at(0.95), 'worst ms': at(1) });
  }
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  console.table(rows);
  desk.close();
  display.close();
  await server.stop();
}

const [flood, target = ''] = process.argv.slice(2);
if (flood) {
  const began = performance.now();
  const stop = () => process.send?.(Math.round((1000 * sent) / (performance.now() - began)), () => process.exit());
  process.once('message', stop).once('disconnect', () => process.exit());
  setTimeout(() => process.exit(1), LONGEST_FLOOD);
  process.send?.('ready');
  await FLOODS[flood]?.(JSON.parse(target));
} else await measure();
