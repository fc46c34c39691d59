// A process that holds some of the rooms, and keeps each acting once a second.
import { setTimeout as sleep } from 'node:timers/promises';
import { offer } from './processes';
import { ADD_CASH, createRoom, followAnswers, openScreens, startCashBuilder, type Screen, type Site } from './show';
import { now, sleepUntil, sum, Tally } from './timing';

/** An action that has not reached every screen this long after the run's end is lost. */
const GRACE = 10_000;

const tables: { desk: Screen; all: Screen[]; tally: Tally }[] = [];

const calls = {
  /** Screens take `origins` in turn. */
  async open(site: Site, origins: string[], size: number) {
    const { desk, all } = await openScreens(await createRoom(site), size, (place) => origins[place % origins.length]!);

    await startCashBuilder(desk);
    tables.push({ desk, all, tally: new Tally(size) });
  },

  /** Each step takes back the one before, so the answers that the timed actions count still start from none. */
  async fillHistories(steps: number) {
    for (let step = 0; step < steps; step++)
      await Promise.all(tables.map(({ desk }) => desk.act(step % 2 ? 'chase.removeCash' : ADD_CASH)));
    for (const table of tables) {
      table.tally = new Tally(table.all.length);
      followAnswers(table.all, table.tally.heard);
    }
  },

  /** Actions go out on time whether or not the last was answered, and are timed from when they were due. */
  async play(start: number, warmUp: number, seconds: number) {
    const late: number[] = [];
    const delays: number[] = [];
    const loop = sleepUntil(start + 1000 * warmUp).then(() => performance.eventLoopUtilization());
    const playing = tables.map(async ({ desk, tally }) => {
      const phase = 1000 * Math.random();
      const arrivals = [];
      for (let second = 0; second < warmUp + seconds; second++) {
        const due = start + 1000 * second + phase;
        await sleepUntil(due);
        if (second >= warmUp) {
          late.push(now() - due);
          const place = delays.push(Infinity) - 1;
          arrivals.push(tally.reached(second + 1).then((time) => (delays[place] = time - due)));
        }
        void desk.link.send({ action: ADD_CASH });
      }
      await Promise.all(arrivals);
    });
    await sleepUntil(start + 1000 * (warmUp + seconds));
    const busy = performance.eventLoopUtilization(await loop).utilization;
    await Promise.race([Promise.all(playing), sleep(GRACE)]);
    const drops = sum(tables.flatMap(({ all }) => all.map(({ counts }) => counts.drops)));
    return { delays, late, busy, drops };
  },
};

export type Tables = typeof calls;
offer(calls);
