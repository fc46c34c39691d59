// What a server holds in memory with no rooms, and what a room costs its disk.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, kb, mb, printTable, times, type Target } from './report';
import { startShowcaller } from './servers';
import type { Settings } from './settings';
import {
  createRoom,
  openConsole,
  openPhone,
  post,
  SETTLING,
  takeSuggestion,
  until,
  type Screen,
  type Site,
} from './show';
import { inTurn, median } from './timing';

const BUZZES = 15;
/** By then V8 has noticed that the server is idle, and given back the room that starting took. */
const AT_REST = 30_000;

async function emptyMemory(settings: Settings) {
  const server = await startShowcaller(settings, 'footprint-empty');
  await sleep(SETTLING);
  const started = await server.read();
  await (await fetch(server.origin)).text();
  await sleep(SETTLING);
  const visited = await server.read();
  await sleep(settings.quick ? 0 : AT_REST);
  const rested = await server.read();
  await server.stop();
  return { started: started.rss, visited: visited.rss, rested: rested.rss };
}

const awaitFloor = (desk: Screen) => until(desk.link, ({ operator }) => operator!.scene === 'buzzer.answering');

async function openBuzzers(desk: Screen) {
  while (desk.link.mirror.getState().operator!.scene !== 'buzzer.open') await takeSuggestion(desk);
}

/** Four players, and a buzzer round of five questions from the bundled packs, played to its end. */
async function playShortRoom(site: Site) {
  const room = await createRoom(site);
  const desk = await openConsole(room);
  for (const name of ['North', 'East', 'South', 'West'])
    await post(site.origin, `/rooms/${room.code}/players`, { name });
  await desk.act('room.startGame', { game: 'buzzer', options: { questions: 5 } });
  for (let side = 0; side < 5; side++) {
    await openBuzzers(desk);
    await desk.act('buzzer.buzzFor', { side: side % 4 });
    await awaitFloor(desk);
    await desk.act('buzzer.right');
  }
  while (desk.link.mirror.getState().operator!.game?.finished === false) await takeSuggestion(desk);
  await desk.act('room.endGame');
  desk.close();
}

/** Stopping empties the write-ahead log, so the file then holds it all. */
async function sizeAfter(rooms: number, settings: Settings) {
  const server = await startShowcaller(settings, `footprint-${rooms}-rooms`);
  await inTurn(rooms, () => playShortRoom(server.site));
  return server.stop(() => statSync(join(server.data, 'showcaller.db')).size);
}

async function writtenForBuzz(players: number, settings: Settings) {
  const server = await startShowcaller(settings, `footprint-${players}-players`);
  const room = await createRoom(server.site);
  const [desk, phone] = [await openConsole(room), await openPhone(room, 0)];
  await inTurn(players - 1, (place) => post(room.origin, `/rooms/${room.code}/players`, { name: `Guest ${place}` }));
  await desk.act('room.startGame', { game: 'buzzer', options: { questions: BUZZES } });
  const written = await inTurn(BUZZES, async () => {
    await openBuzzers(desk);
    const { moment } = desk.link.mirror.getState().operator!;
    const before = await server.read();
    await phone.send({ action: 'buzzer.buzz', moment });
    await awaitFloor(desk);
    const after = await server.read();
    await desk.act('buzzer.right');
    return after.written - before.written;
  });
  [desk, phone].forEach((screen) => screen.close());
  await server.stop();
  return median(written);
}

export async function footprint(settings: Settings): Promise<Target[]> {
  const memory = await emptyMemory(settings);
  const rooms = settings.quick ? 10 : 50;
  const kept = ((await sizeAfter(rooms, settings)) - (await sizeAfter(0, settings))) / rooms;
  const [few, many] = [await writtenForBuzz(50, settings), await writtenForBuzz(500, settings)];
  await printTable('Memory and disk', [
    { What: 'An empty server', Measured: mb(memory.started) },
    { What: 'The same, once it has drawn a page', Measured: mb(memory.visited) },
    { What: 'The same, half a minute later', Measured: mb(memory.rested) },
    { What: 'Kept by a short played room', Measured: kb(kept) },
    { What: 'Written for a buzz among 50 players', Measured: kb(few) },
    { What: 'Written for a buzz among 500', Measured: kb(many) },
  ]);
  return [
    atMost('An empty server’s memory', memory.started, 130e6, mb),
    atMost('Disk kept by a short played room', kept, 25e3, kb),
    atMost('Disk written for a buzz, 500 players against 50', many / few, 1.25, times),
  ];
}
