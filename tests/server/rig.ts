import { vi } from 'vitest';
import { chase } from '@/lib/games/chase';
import { Refusal } from '@/lib/refusal';
import { sendCommand } from '@/server/rooms/commands';
import { Rooms } from '@/server/rooms/rooms';
import { secureRandom } from '@/server/secrets';
import { IN_FLIGHT } from '../support/links';
import { libraryOf } from '../support/pack';
import { fakeClock, fakeStore } from './fakes';
import { said, translator } from '../support/language';

const questions = Array.from({ length: 12 }, (_, n) => ({ text: `What is twice ${n}?`, answer: `${2 * n}` }));

/** One server's life: a room with a display open, over a store that can outlive it. */
export async function boot({ saved = new Map(), clock = fakeClock(), game = chase, monitor = undefined } = {}) {
  const store = fakeStore(saved);
  const commit = vi.spyOn(store, 'commit');
  const site = { games: [game], library: libraryOf(questions), translator, addresses: [] };
  const [shown, report] = [[], vi.fn()];
  const transport = { send: (screens, update) => screens.includes('display') && shown.push(update) };
  const rooms = new Rooms({ store, clock, site, report, monitor, random: secureRandom }, transport);
  const [code = (await rooms.create()).code] = saved.keys();
  const open = await rooms.open(code);
  if (open instanceof Refusal) return { refusal: said(open) };
  vi.spyOn(open.screens.links, 'reach').mockReturnValue(IN_FLIGHT);
  open.screens.add('display', { role: 'display' });
  shown.length = 0;
  const { live } = open;
  const send = (action, params, id) => sendCommand(open, { role: 'operator' }, { id, action, params });
  // One turn for a batch to gather and one for the store. Submitting a job to wait on would wake the game itself.
  const settle = async () => {
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  };
  return {
    ...{ rooms, live, store, commit, clock, shown, report, send, settle, stored: () => saved.get(code) },
    round: () => live.room.play.state.round,
    cues: () => shown.flatMap(({ cues }) => cues),
    pass: (time) => clock.advance(time, settle),
    /** A new server on what is saved now. This one gets no chance to tidy up. */
    crash: (options) => boot({ saved: structuredClone(saved), clock: fakeClock(clock.now() + 3_600_000), ...options }),
    /** Holds the next commit until `finish` is called. */
    async stall(start) {
      const real = fakeStore(saved).commit;
      let answer;
      const finish = await new Promise((reached) => {
        commit.mockImplementationOnce((...given) => new Promise(reached).then(() => real(...given)));
        answer = start();
      });
      return { finish, answer };
    },
  };
}

/** A Cash Builder with 2 s on its clock. */
export async function building({ running = false, ...options } = {}) {
  const server = await boot(options);
  for (const name of ['Jo', 'Al']) await server.send('room.addPlayer', { name });
  await server.send('room.startGame', { game: 'chase', options: { cashBuilderSeconds: 2 } });
  if (running) await server.send('chase.toggleClock');
  server.commit.mockClear();
  server.shown.length = 0;
  return server;
}
