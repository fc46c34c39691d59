import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '@/lib/games';
import type { OperatorView } from '@/lib/protocol';
import { tableOf } from '@/lib/engine/action-table';
import { seeded } from '../tests/support/seeded';
import { accepted, KillRoom, type Route, type Sent, type Server } from './kill-room';
import { startServer } from './server';

const PHONES = 3;
/** Each life takes this many actions, and is killed at a random moment after that. */
const WARM_UP = 30;
const LONGEST_PLAY = 400;
/** Of each room's accepted actions. It is the latest that a kill could take. */
const RESENT = 25;

/** In a Cash Builder whose clock is stopped, each of these adds one to a number, so a lost or doubled one shows. */
const TALLY = 'chase.addCash';
const tallyOf = ({ game }: OperatorView) => (game as unknown as { round: { answers: number } }).round.answers;

const random = seeded(1);
const among = <T>(items: T[]): T | undefined => items[Math.floor(random() * items.length)];

/** The first suggestion, or whatever else can be sent while a clock runs. A phone tries what phones may send. */
function play(room: KillRoom, route: Route): Promise<void> | undefined {
  // Left to themselves, consoles would make nearly every move before a phone could.
  if (typeof route !== 'number' && random() < 0.5) return;
  if (route === 'http' && room.view.game?.finished) return room.send(route, 'room.endGame');
  const offered = room.view.actions.filter(({ params }) => params !== undefined);
  const moves = offered.filter(({ id }) => !id.startsWith('room.'));
  const move =
    typeof route === 'number'
      ? among(moves.filter(({ id }) => tableOf(games).actions.get(id)?.roles?.includes('player')))
      : (offered.find(({ suggested }) => suggested) ?? among(moves));
  return move && room.send(route, move.id, move.params);
}

/** Checks a room against all that it said before the kill. It comes back with clocks and bots stopped, so it holds still. */
async function checkKept(room: KillRoom, server: Server): Promise<void> {
  const shown = room.view;
  await room.connect(server);
  const back = await room.read();
  const kept = room.sent.filter(accepted);
  const promised = kept.reduce((most, { answer }) => Math.max(most, answer?.revision ?? 0), shown.revision);
  assert(back.revision >= promised, `Room ${room.code} came back at revision ${back.revision}, not ${promised}`);
  if (back.revision === shown.revision) assert.equal(back.moment, shown.moment);
  const names = new Set(back.players.map(({ name }) => name));
  for (const { route, params } of kept)
    assert(route !== 'join' || names.has((params as { name: string }).name), 'A join was lost');
  // Had one been lost, or its receipt, it would now be refused or make a new revision.
  for (const sent of kept.slice(-RESENT)) assert.equal((await room.deliver(sent)).error, undefined);
  assert.equal((await room.read()).revision, back.revision, `A resend counted again in room ${room.code}`);
}

const acceptedIn = (rooms: KillRoom[]): Sent[] => rooms.flatMap(({ sent }) => sent.filter(accepted));
const unanswered = ({ sent }: KillRoom): Sent[] => sent.filter(({ answer }) => !answer);

/** Kills a real server in mid-play this many times, and throws if anything is lost or doubled. */
export async function killUnderPlay(kills: number) {
  const figures = { kills, cutOff: 0, talliesSavedUnanswered: 0, restarts: [] as number[] };
  let server = await startServer();
  const rooms: KillRoom[] = [];
  try {
    const tally = await KillRoom.create(server, 'chase', PHONES);
    rooms.push(tally);
    for (const { id } of games) rooms.push(await KillRoom.create(server, id, PHONES));
    const tallied = () => tally.sent.filter((sent) => sent.action === TALLY && accepted(sent)).length;
    const routes: Route[] = ['console', 'http', ...Array(PHONES).keys()];
    const senders = [
      ...(['console', 'console', 'http', 'http'] as const).map((route) => () => tally.send(route, TALLY)),
      ...rooms.slice(1).flatMap((room) => routes.map((route) => () => play(room, route))),
    ];

    for (let kill = 0; kill < kills; kill++) {
      let alive = true;
      const warm = acceptedIn(rooms).length + WARM_UP;
      const playing = senders.map(async (send) => {
        while (alive) await Promise.all([send(), sleep(5 + random() * 15)]);
      });
      while (acceptedIn(rooms).length < warm) await sleep(20);
      await sleep(random() * LONGEST_PLAY);
      playing.push(tally.join());
      await sleep(random() * 30);
      alive = false;
      await Promise.all([server.kill(), ...playing]);

      const killed = performance.now();
      server = await startServer({ data: server.data });
      figures.restarts.push(performance.now() - killed);
      for (const room of rooms) await checkKept(room, server);
      const extra = tallyOf(await tally.read()) - tallied();
      assert(extra >= 0, `${-extra} acknowledged presses were lost`);
      figures.talliesSavedUnanswered += extra;

      for (const room of rooms) {
        figures.cutOff += unanswered(room).length;
        for (const sent of unanswered(room)) sent.answer = await room.deliver(sent);
      }
      const view = await tally.read();
      assert.equal(tallyOf(view), tallied(), 'The tally is not the number of accepted presses');
      assert.equal(view.players.length, PHONES + kill + 1, 'The roster is not the number of joins');
    }
    const all = acceptedIn(rooms);
    return {
      ...figures,
      accepted: all.length,
      byGame: games.map(({ id }) => [id, all.filter(({ action }) => action.startsWith(`${id}.`)).length] as const),
      fromPhones: all.filter(({ route }) => typeof route === 'number').length,
    };
  } finally {
    for (const room of rooms) room.disconnect();
    await server.stop();
  }
}
