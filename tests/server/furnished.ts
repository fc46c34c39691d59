import { expect } from 'vitest';
import { picture } from '../support/media';
import { playOn, roomOn } from './client';
import { openPhone } from './support';

/** Uses all that `furnish` made, on a server that was started on a restored copy. */
export async function expectFurnished(server, { hostKey, phone, question, revision, ...known }) {
  expect(server.hostKey).toBe(hostKey);
  expect((await server.asHost('GET', '/packs/search?words=Ailleurs')).body.found).toMatchObject([{ question }]);
  expect((await server.asHost('GET', `/media/${question.media.id}`)).body).toEqual(picture());

  const room = roomOn(server, known);
  const view = await room.act('chase.addCash', {}, { 'idempotency-key': 'first answer' });
  expect(view).toMatchObject({ revision, game: { round: { answers: 2 } } });
  expect(view.actions.find(({ id }) => id === 'chase.addCash').keys).toEqual(['Enter']);
  expect((await openPhone(room, phone)).view.player.name).toBe('李 🎲');
  const answers = [];
  for (const way of ['redo', 'undo', 'undo']) answers.push((await room.act(`room.${way}`)).game.round.answers);
  expect(answers).toEqual([3, 2, 1]);
  expect((await playOn(room, { brief: true })).view.game.finished).toBe(true);
}
