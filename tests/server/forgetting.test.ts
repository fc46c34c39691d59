import { expect, test } from 'vitest';
import { FORGET } from '@/lib/room/people/actions';
import { createRoom, openConsole } from './support';
import { tracesOf } from './traces';

test.each([
  ['HTTP', (room, params) => room.act(FORGET, params)],
  ['a console', async (room, params) => expect((await (await openConsole(room)).send(FORGET, params)).ok).toBe(true)],
])('E19: a person forgotten over %s is in no file by the answer, and their result stays', async (_, forget) => {
  const room = await createRoom({});
  for (const name of ['Wilhelmina', 'Bartholomew']) await room.join(name);
  let view = await room.act('room.startGame', { game: 'pig', options: { goal: 20 } });
  while (!view.game.finished) view = await room.act(view.actions[0].id, view.actions[0].params);
  const [winner, loser] = view.players.toSorted((a, b) => b.points - a.points);
  await room.act('room.removePlayer', { player: winner.id });
  const listed = async () => (await room.server.asHost('GET', '/rooms')).body.rooms[0].winners;
  expect(await listed()).toEqual([winner.name]);

  await forget(room, { player: winner.id });
  expect(await tracesOf(room.server, winner.name)).toEqual([]);
  expect(await tracesOf(room.server, loser.name)).toContain('backup.db');
  expect(await listed()).toEqual([expect.not.stringMatching(`${winner.name}|${loser.name}`)]);
});
