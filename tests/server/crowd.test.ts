import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '@/server/clock';
import { createRoom, openConsole, openDisplay, openPhone } from './support';

async function crowd(size) {
  const room = await createRoom();
  const [desk, display] = [await openConsole(room), await openDisplay(room)];
  const phones = [];
  const arrive = async (name) => phones.push(await openPhone(room, await room.join(name)));
  for (let place = 0; place < size; place++) await arrive(`Fan ${place}`);
  const settled = () =>
    desk.until(({ operator }) => operator.players.filter(({ connected }) => connected).length === phones.length);
  await settled();
  return { room, desk, display, phones, arrive, settled };
}

test('an arrival costs the screens that are there no more bytes among 90 than among 10', async () => {
  const bytes = [];
  for (const size of [10, 90]) {
    const { desk, display, phones, arrive, settled } = await crowd(size);
    let sent = 0;
    for (const { socket } of [desk, display, ...phones])
      socket.on('update', (update) => (sent += JSON.stringify(update).length));
    await arrive('Late');
    await settled();
    await Promise.all([display, ...phones].map((screen) => screen.settled()));
    bytes.push(sent);
  }
  // A small room's console is told of the join and of the connection apart, and a crowded one's may be.
  expect(bytes[1]).toBeLessThan(bytes[0] * 1.2);
});

test('in a crowd, a sender holds its outcome when it is answered, and everyone else catches up', async () => {
  const { desk, display, phones } = await crowd(25);
  await desk.send('room.checkBuzzers');
  expect(desk.view.operator.checking).toBe(true);
  await phones[3].send('room.tryBuzzer');
  expect(phones[3].view.player.tried).toBe(true);
  expect((await display.settled()).display.check).toEqual(['p4']);
  await desk.until(({ operator }) => operator.players[3].tried);
  await Promise.all(phones.map((phone) => phone.until(({ player }) => player.tried !== null)));
});

test.each([
  [
    'holding in Pig',
    { game: 'pig', options: { mode: 'everyone', holdSeconds: 60 } },
    'pig.sit',
    {},
    ({ table }) => 25 - table.standing,
  ],
  [
    'picking a team',
    { game: 'buzzer', options: { teams: 2, joining: 'chosen' } },
    'buzzer.joinTeam',
    { team: 0 },
    ({ teams }) => teams[0].size,
  ],
])(
  'a crowd %s is counted at once on the display, and on phones without a message for each',
  async (_, start, action, params, count) => {
    const { room, display, phones } = await crowd(25);
    await room.act('room.startGame', start);
    if (start.game === 'pig') await room.act('pig.enterDie', { face: 4 });
    const [watcher, ...pressing] = phones;
    const { moment } = (await watcher.settled()).audience;
    const after = vi.spyOn(systemClock, 'after').mockReturnValue(() => {});
    onTestFinished(() => after.mockRestore());
    watcher.updates.length = 0;
    for (const phone of pressing) expect(await phone.send(action, params, { moment })).toMatchObject({ ok: true });
    expect(count((await display.settled()).display.game)).toBe(24);
    await watcher.settled();
    expect(watcher.updates).toEqual([]);
    for (const [, act] of after.mock.calls.splice(0)) act();
    expect(count((await watcher.settled()).audience.game)).toBe(24);
    expect(watcher.updates).toHaveLength(1);
  },
);
