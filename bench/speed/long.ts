// One room, and one action after another, so that each has a commit of its own.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { atMost, figure, mb, ms, printTable, times, type Target } from './report';
import { startShowcaller } from './servers';
import type { Settings } from './settings';
import { ADD_CASH, createRoom, openScreens, startCashBuilder, takeSuggestion, type Screen } from './show';
import { inTurn, median, now, sum } from './timing';

const STRETCHES = 10;
const SCREENS = 7;

/** What grows within a game shows in the first, and what a finished game leaves behind in the second. */
const PLAYS = [
  {
    id: 'round',
    name: 'one Cash Builder',
    start: startCashBuilder,
    step: (desk: Screen, place: number) => desk.act(place % 2 ? 'chase.removeCash' : ADD_CASH),
  },
  {
    id: 'games',
    name: 'game after game of Pig',
    start: (desk: Screen) => desk.act('room.startGame', { game: 'pig' }),
    async step(desk: Screen) {
      if (!(await takeSuggestion(desk))) throw new Error('Pig had nothing to suggest.');
    },
  },
];

const sizeOf = (folder: string) => sum(readdirSync(folder).map((name) => statSync(join(folder, name)).size));

async function playOn({ id, name, start, step }: (typeof PLAYS)[number], settings: Settings): Promise<Target[]> {
  const length = (settings.quick ? 3000 : 100_000) / STRETCHES;
  const server = await startShowcaller(settings, `long-${id}`);
  const { desk, close } = await openScreens(await createRoom(server.site), SCREENS);
  await start(desk);
  const stretches = await inTurn(STRETCHES, async () => {
    const before = await server.read();
    const delays = await inTurn(length, async (place) => {
      const sent = now();
      await step(desk, place);
      return now() - sent;
    });
    const { cpu } = await server.read();
    const { held, rss } = await server.read({ collect: true });
    return { cpu: (cpu - before.cpu) / length, delay: median(delays), held, rss, disk: sizeOf(server.data) };
  });
  close();
  await server.stop();

  const title = `${figure(length * STRETCHES)} actions in ${name}`;
  await printTable(
    title,
    stretches.map(({ cpu, delay, held, rss, disk }, place) => ({
      'Up to': figure(length * (place + 1)),
      'Processor time for one': ms(cpu),
      'Median to its ack': ms(delay),
      'Memory in use': mb(held),
      Resident: mb(rss),
      'Data folder': mb(disk),
    })),
  );
  // The first stretch pays for the compiler, and would hide a rise.
  const [early, late] = [stretches.slice(1, 4), stretches.slice(-3)];
  const cost = (some: typeof stretches) => median(some.map(({ cpu }) => cpu));
  return [
    atMost(`${title}, late cost against early`, cost(late) / cost(early), 1.2, times),
    atMost(`${title}, growth of memory in use`, late.at(-1)!.held - early[0]!.held, 5e6, mb),
  ];
}

export async function long(settings: Settings): Promise<Target[]> {
  return (await inTurn(PLAYS.length, (place) => playOn(PLAYS[place]!, settings))).flat();
}
