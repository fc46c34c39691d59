// What screens see while a change is being saved.
import { expect, test } from 'vitest';
import { spyOnCommits } from './commits';
import { createRoom, openConsole, openDisplay, openPhone } from './support';

async function saving(action, params) {
  const room = await createRoom({});
  const [jo, al] = [await room.join('Jo'), await room.join('Al')];
  await room.act('room.startGame', { game: 'chase' });
  const [desk, display, phone] = [await openConsole(room), await openDisplay(room), await openPhone(room, jo)];
  const screens = [desk, display, phone];
  const settled = () => Promise.all(screens.map((screen) => screen.settled()));
  await desk.until(({ operator }) => operator.players[0].connected);
  await settled();
  for (const { updates } of screens) updates.length = 0;

  const flush = spyOnCommits();
  let answer;
  const disk = await new Promise((reached) => {
    flush.mockImplementationOnce((commit) => {
      return new Promise((finish, fail) => reached({ finish, fail })).then(commit);
    });
    answer = desk.send(action, params);
  });
  // Time for anything that would leave early to do so.
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
  await settled();
  return { room, al, desk, display, phone, screens, settled, disk, answer };
}

const answersOn = ({ view }) => (view.display ?? view.audience).game.round.answers;

test('nothing leaves before the save, and all of it after', async () => {
  const { screens, settled, disk, answer } = await saving('chase.addCash');
  expect(screens.flatMap(({ updates }) => updates)).toEqual([]);
  disk.finish();
  await answer;
  await settled();
  expect(screens.map(answersOn)).toEqual([1, 1, 1]);
  expect(screens.map(({ updates }) => updates.map(({ cues }) => cues))).toEqual([[['cash']], [['cash']], [undefined]]);
});

test('a change that fails to save is never shown, and the next is patched onto what screens really hold', async () => {
  const { room, desk, display, phone, screens, settled, disk, answer } = await saving('chase.addCash');
  disk.fail(new Error('disk I/O error'));
  expect((await answer).error.code).toBe('not-saved');
  await settled();
  expect([...display.updates, ...phone.updates]).toEqual([]);
  await desk.send('chase.addCash');
  await settled();
  expect(screens.map(answersOn)).toEqual([1, 1, 1]);
  expect(desk.view.operator).toEqual(await room.view());
});

test('a phone is not dismissed by a removal that fails to save', async () => {
  const { phone, disk, answer } = await saving('room.removePlayer', { player: 'p1' });
  disk.fail(new Error('disk I/O error'));
  await answer;
  expect((await phone.settled()).player.name).toBe('Jo');
});

test('screens that connect during a save get the old state, and then the new', async () => {
  const { room, al, desk, screens, settled, disk, answer } = await saving('chase.addCash');
  const late = [await openDisplay(room), await openPhone(room, al), await openConsole(room)];
  expect(late.map(answersOn)).toEqual([0, 0, 0]);
  screens.push(...late);
  disk.finish();
  await answer;
  await settled();
  expect(screens.map(answersOn)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(desk.view.operator).toEqual(await room.view());
});
