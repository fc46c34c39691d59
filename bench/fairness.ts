// Races phones against each other through the real server, with the pages' own client code, over slow loopback links.
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { Link, type Mirror } from '@/app/_client/link';
import type { ChaseView } from '@/lib/games/chase/views';
import type { Handshake } from '@/lib/protocol';
import { seeded } from '../tests/support/seeded';
import { startServer } from './server';
import { slowLink, type Delays } from './slow-link';

const ROOMS = 50;
const WAVES = 2;
const RACES = 10;
const GAPS = [10, 5];
/** A command is longer than this, and the messages that keep the clock in step are shorter. */
const COMMAND_BYTES = 80;
/** A new connection's run of trips, on the slowest link. */
const SETTLING = 14_000;

const random = seeded(1);
const bad = (): Delays => ({ base: 5 + 145 * random(), jitter: 20 });
const good = (): Delays => ({ base: 1 + 2 * random(), jitter: 2 });

const server = await startServer();

function until(link: Link, holds: (mirror: Mirror) => unknown): Promise<number> {
  return new Promise((resolve) => {
    const look = () => holds(link.mirror.getState()) && (stop(), resolve(performance.now()));
    const stop = link.mirror.subscribe(look);
    look();
  });
}

function winnerOn({ display }: Mirror) {
  const { round } = display?.game as unknown as ChaseView;
  return round.phase === 'finalTeam' ? round.buzzed : null;
}

/** The team's round of the Chase. The third finalist never presses, so every race has its whole wait. */
async function openRoom(delays: () => Delays) {
  const { code, operatorKey: key } = await (await server.call('POST', '/rooms')).json();
  const closers: (() => void)[] = [];
  async function screen(auth: Handshake, origin = server.origin) {
    const link = new Link(auth, (options) => io(origin, options));
    closers.push(link.open());
    await until(link, ({ connected }) => connected);
    return link;
  }
  async function phone(name: string) {
    const { id, token } = await (await server.call('POST', `/rooms/${code}/players`, { name }, key)).json();
    const wire = await slowLink(server.origin, delays(), random);
    closers.push(wire.close);
    return { id: id as string, wire, link: await screen({ role: 'player', code, token }, wire.origin) };
  }
  const phones = [await phone('North'), await phone('South'), await phone('East')] as const;
  const [desk, display] = [await screen({ role: 'operator', code, key }), await screen({ role: 'display', code })];
  async function act(action: string, params = {}) {
    const ack = await desk.send({ action, params });
    if (!ack.ok) throw new Error(ack.error.message);
  }
  await act('room.addPlayer', { name: 'West' });
  await act('room.startGame', { game: 'chase', options: { finalSeconds: 3600, startAt: { round: 'finalChase' } } });
  await act('chase.pickSet', { set: 'A' });
  await act('chase.toggleClock');
  await sleep(SETTLING);

  /** `lie` is how much earlier the second phone says that it was touched. */
  async function race(gap: number, lie = 0) {
    const { moment } = desk.mirror.getState().operator!;
    await Promise.all(phones.map(({ link }) => until(link, ({ audience }) => audience?.moment === moment)));
    await until(display, (mirror) => !winnerOn(mirror));
    const order = random() < 0.5 ? [phones[0], phones[1]] : [phones[1], phones[0]];
    const start = performance.now() + 50 + 500 * random();
    const arrivals: string[] = [];
    const presses = order.map(async ({ id, link, wire }, place) => {
      const touch = start + place * gap;
      wire.onArrival = (bytes) => void (bytes.length > COMMAND_BYTES && arrivals.push(id));
      await sleep(Math.ceil(touch - performance.now()));
      await link.send({ action: 'chase.buzz', moment, pressedAt: link.clock.stamp(touch - place * lie) });
    });
    const shown = (await until(display, winnerOn)) - start;
    await Promise.all(presses);
    const first = order[0]?.id;
    const right = winnerOn(display.mirror.getState()) === first;
    await act('chase.teamPass');
    return { gap, shown, right, byArrival: arrivals[0] === first };
  }
  return { phones, desk, race, close: () => closers.reverse().forEach((close) => close()) };
}

type Room = Awaited<ReturnType<typeof openRoom>>;

async function inRooms<T>(count: number, delays: () => Delays, play: (room: Room) => Promise<T[]>): Promise<T[]> {
  const rooms = Array.from({ length: count }, async (_, place) => {
    await sleep(place * 100);
    const room = await openRoom(delays);
    return play(room).finally(room.close);
  });
  return (await Promise.all(rooms)).flat();
}

const racing =
  (gaps: number[], lie = 0) =>
  async (room: Room) => {
    const results = [];
    for (let round = 0; round < RACES; round++) for (const gap of gaps) results.push(await room.race(gap, lie));
    return results;
  };

const share = (flags: boolean[]) => `${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}%`;

function spread(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (part: number) => Math.round(sorted[Math.floor(part * (sorted.length - 1))] ?? NaN);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, most ${at(1)} ms`;
}

function report(title: string, results: Awaited<ReturnType<Room['race']>>[]) {
  console.log(`\n${title}`);
  for (const gap of new Set(results.map((race) => race.gap))) {
    const races = results.filter((race) => race.gap === gap);
    console.log(
      `  ${gap} ms apart, ${races.length} races: first finger wins ${share(races.map(({ right }) => right))},`,
      `first to arrive ${share(races.map(({ byArrival }) => byArrival))}`,
    );
  }
  console.log(`  touch to winner on the display: ${spread(results.map(({ shown }) => shown))}`);
}

/** One phone's link dies unnoticed. Another's dies while it sleeps, and it then wakes. */
async function dropOut({ phones: [lost, woken], desk }: Room) {
  const start = performance.now();
  lost.wire.goDead();
  woken.wire.goDead();
  void woken.link.wake();
  const times = await Promise.all([
    until(lost.link, ({ connected }) => !connected),
    until(desk, ({ operator }) => !operator?.players[0]?.connected),
    until(woken.link, ({ connected }) => !connected).then(() => until(woken.link, ({ connected }) => connected)),
  ]);
  return [times.map((time) => time - start)];
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores`);
const onBad = [];
for (let wave = 0; wave < WAVES; wave++) onBad.push(...(await inRooms(ROOMS, bad, racing(GAPS))));
report('Bad links: 5 to 150 ms each way, and jitter of mean 20 ms', onBad);
report('Good links: 1 to 3 ms each way, and jitter of mean 2 ms', await inRooms(20, good, racing(GAPS)));
report('Good links, and the second phone lies by 5 s', await inRooms(20, good, racing([20, 40, 60], 5000)));

const drops = await inRooms(ROOMS, bad, dropOut);
console.log(`\n${drops.length} bad links that go silent`);
['the phone says so', 'the console says so', 'a woken phone is back'].forEach((what, place) =>
  console.log(`  ${what}: ${spread(drops.map((times) => times[place] ?? NaN))}`),
);
await server.stop();
