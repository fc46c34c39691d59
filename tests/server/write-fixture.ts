// Writes a database in the current format, for later versions to prove that they can still open it:
//   npx tsx tests/server/write-fixture.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { serve } from '@/server/cli/serve';
import { picture } from '../support/media';
import { clientOf, newRoomOn, roomOn, travelled } from './client';
import { backUp } from '@/server/store/backup/backup';
import { CATALOGUES } from '../support/language';

const fixtures = join(import.meta.dirname, '../fixtures/database');
const data = mkdtempSync(join(tmpdir(), 'showcaller-'));
const options = {
  host: '127.0.0.1',
  port: 0,
  data,
  questions: join(fixtures, 'questions'),
  bundled: '',
  languages: CATALOGUES,
};
const server = await serve(options, async () => ({ handle() {}, upgrade() {} }));

const room = await newRoomOn(clientOf(server));
const phones = [await room.join('Jo'), await room.join('李 🎲'), await room.join('Gone')];
const bindings = {
  keys: { 'chase.addCash': ['Enter'] },
  chains: [{ key: 'F2', controls: ['chase.addCash', 'chase.pass'] }],
};
await room.act('room.removePlayer', { player: phones[2].id });
await room.act('room.setPreferences', { music: false, bindings });
await room.act('room.startGame', {
  game: 'chase',
  options: { currency: 'EUR', cashBuilderSeconds: 20, finalSeconds: 20 },
});
await room.act('room.addPlayer', { name: 'Typed' });
await room.act('room.lock');
await room.act('chase.toggleClock');
await room.act('chase.addCash', {}, { 'idempotency-key': 'first answer' });
await room.act('chase.addCash');
await room.act('chase.addCash');
await room.act('room.undo');
const host = async (...call) => (await room.server.asHost(...call)).body;
const media = await host('POST', '/media', picture());
const pack = await host('POST', '/packs', { name: 'Kept ✓' });
const question = {
  text: 'Où?',
  answer: 'Ici',
  options: ['Là', 'Ici', 'Ailleurs'],
  category: 'Mots',
  difficulty: 'hard',
  note: 'Slowly',
  media,
};
await host('POST', `/packs/${pack.id}/questions`, question);
await room.act('room.chooseQuestions', { packs: [pack.id], order: 'file' });
const { revision, moment, questions } = await room.view();

const evening = await newRoomOn(room.server);
const buzzer = { game: 'buzzer', options: { questions: 1 }, questions: { order: 'file' } };
for (const name of ['Ann', 'Bo', 'Cy']) await evening.join(name);
for (const [action, params] of [
  ['room.setTeams', { count: 2, joining: 'dealt' }],
  ['room.setRunningOrder', { items: [{ ...buzzer, id: 'one' }, { kind: 'slide' }, { game: 'paper' }, buzzer] }],
  ['room.allowJokers', { on: true }],
  ['room.playJoker', { round: 'one', entrant: 't2' }],
  ...[['room.nextItem'], ['buzzer.next'], ['buzzer.buzzFor', { side: 1 }], ['buzzer.right'], ['buzzer.next']],
  ...[['room.endGame'], ['room.renameTeam', { team: 't2', name: 'Owls' }], ['room.nextItem'], ['room.nextItem']],
  ...[['paper.mark', { side: 0, mark: 7.5 }], ['paper.showAnyway'], ['room.undo']],
])
  await evening.act(action, params);
await server.close();

const database = new Database(join(data, 'showcaller.db'));
const name = join(fixtures, `format-${JSON.parse(database.prepare('SELECT head FROM rooms').get().head).format}`);
rmSync(`${name}.db`, { force: true });
database.prepare('VACUUM INTO ?').run(`${name}.db`);
database.close();
rmSync(`${name}.backup`, { force: true });
await backUp(options, `${name}.backup`);
const again = clientOf(await serve(options, async () => ({ handle() {}, upgrade() {} })));
const steps = await travelled(roomOn(again, evening));
await again.close();
const known = {
  code: room.code,
  operatorKey: room.operatorKey,
  phones,
  question,
  view: { revision, moment, questions },
  evening: { code: evening.code, operatorKey: evening.operatorKey, steps },
};
writeFileSync(`${name}.json`, `${JSON.stringify(known)}\n`);
rmSync(data, { recursive: true });
