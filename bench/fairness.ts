// Races phones against each other through the real server, with the pages' own client code, over slow loopback links.
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Mirror } from '@/app/_client/link';
import type { ChaseView } from '@/lib/games/chase/views';
import { seeded } from '../tests/support/seeded';
import { startServer } from './server';
import type { Delays } from './slow-link';
import { SETTLING, share, slowRoom, until } from './slow-room';

const ROOMS = 50;
const WAVES = 2;
const RACES = 10;
const GAPS = [10, 5];
/** A command is longer than this, and the messages that keep the clock in step are shorter. */
const COMMAND_BYTES = 80;

const random = seeded(1);
const bad = (): Delays => ({ base: 5 + 145 * random(), jitter: 20 });
const good = (): Delays => ({ base: 1 + 2 * random(), jitter: 2 });

const server = await startServer();

function winnerOn({ display }: Mirror) {
  const { round } = display?.game as unknown as ChaseView;
  return round.phase === 'finalTeam' ? round.buzzed : null;
}

/** The team's round of the Chase. The third finalist never presses, so every race has its whole wait. */
async function openRoom(delays: () => Delays) {
  const { phones, desk, display, act, close } = await slowRoom(server, delays, random);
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
  return { phones, desk, race, close };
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
