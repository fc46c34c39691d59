import { picture } from '../support/media';
import { newRoomOn } from './client';

/** Gives a server something of every kind that a backup has to hold, and returns what to look for afterwards. */
export async function furnish(server) {
  const host = async (...call) => (await server.asHost(...call)).body;
  const media = await host('POST', '/media', picture());
  const pack = await host('POST', '/packs', { name: 'Kept ✓' });
  const question = { text: 'Où?', answer: 'Ici', options: ['Là', 'Ici', 'Ailleurs'], media };
  await host('POST', `/packs/${pack.id}/questions`, question);

  const room = await newRoomOn(server);
  const phone = await room.join('李 🎲');
  await room.join('Jo');
  await room.act('room.setPreferences', { bindings: { keys: { 'chase.addCash': ['Enter'] }, chains: [] } });
  await room.act('room.startGame', { game: 'chase', options: { cashBuilderSeconds: 60, finalSeconds: 20 } });
  await room.act('chase.toggleClock');
  await room.act('chase.addCash', {}, { 'idempotency-key': 'first answer' });
  for (const action of ['chase.addCash', 'chase.addCash', 'room.undo']) await room.act(action);
  const { code, operatorKey } = room;
  return { hostKey: server.hostKey, code, operatorKey, phone, question, revision: (await room.view()).revision };
}
