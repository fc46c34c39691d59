import { expect, test, vi } from 'vitest';
import { sendCommand } from '@/server/rooms/commands';
import { fakeClock } from '../server/fakes';
import { boot } from '../server/rig';
import { createRoom, openConsole, openPhone } from '../server/support';

/** A team's round of the Chase, with three finalists on phones. */
async function race(reaches) {
  const clock = fakeClock();
  let stalled = 0;
  const server = await boot({ clock: { ...clock, now: () => clock.now() + stalled } });
  const open = await server.rooms.open(server.live.room.code);
  vi.mocked(open.screens.links.reach).mockImplementation((sender) => reaches[sender] ?? 0);
  const people = ['ann', 'bo', 'cy', 'zed'].map((phone, place) => ({ id: `p${place + 1}`, name: phone, phone }));
  await server.live.submit(null, (room) => ({
    room: { ...room, people: people.map((person) => ({ ...person, bot: null, removed: false })) },
    cues: [],
  }));
  await server.send('room.startGame', { game: 'chase', options: { startAt: { round: 'finalChase' } } });
  await server.send('chase.pickSet', { set: 'A' });
  await server.send('chase.toggleClock');
  await server.settle();
  const buzz = (phone, pressedAt) =>
    sendCommand(open, { role: 'player', phone }, { action: 'chase.buzz', moment: server.live.room.moment, pressedAt });
  return { ...server, buzz, stall: (time) => (stalled += time), winner: () => server.round().race.winner };
}

test('the time spent saving and showing one press does not make an earlier touch late', async () => {
  const { buzz, shown, stall, clock, pass, winner } = await race({ ann: 30, bo: 30, cy: 30 });
  const touch = clock.now();
  // Sockets are read in the turn after the batch, just before anything that the batch put off.
  await new Promise((answered) => {
    vi.spyOn(shown, 'push').mockImplementationOnce(() => {
      stall(80);
      setImmediate(() => answered(buzz('bo', touch - 5)));
    });
    void buzz('ann', touch);
  });
  await pass(300);
  expect(winner()).toBe('p2');
});

test('a link that slows during the wait is waited for, and no longer', async () => {
  const reaches = { ann: 30, bo: 30, cy: 30 };
  const { buzz, clock, pass, winner } = await race(reaches);
  await buzz('ann', clock.now());
  reaches.cy = 100;
  await pass(99);
  expect(winner()).toBeNull();
  await pass(1);
  expect(winner()).toBe('p1');
});

test('the server times a phone that answers, and only from a time that it was told', async () => {
  const room = await createRoom();
  const [desk, phone] = [await openConsole(room), await openPhone(room, await room.join('Ann'))];
  phone.socket.emit('heard');
  await phone.settled();
  expect((await room.view()).players[0]).toMatchObject({ connected: true, link: null });
  phone.socket.emit('heard');
  const { operator } = await desk.until((view) => view.operator.players[0]?.link);
  expect(operator.players[0].link).toEqual({
    ping: expect.any(Number),
    reach: expect.any(Number),
    grade: expect.any(String),
  });
});
