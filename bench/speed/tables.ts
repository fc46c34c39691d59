// A process that holds some of the rooms, and keeps each acting once a second.
import { setTimeout as sleep } from 'node:timers/promises';
import { offer } from './processes';
import {
  ADD_CASH,
  createRoom,
  followAnswers,
  openScreens,
  startCashBuilder,
  TurnedAway,
  type Screen,
  type Site,
} from './show';
import { now, sleepUntil, sum, Tally } from './timing';

/** An action that has not reached every screen this long after the run's end is lost. */
const GRACE = 10_000;

interface Table {
  desk: Screen;
  all: Screen[];
}

/** The stretch of time whose actions are timed. Play stops at its end. */
interface Timed {
  from: number;
  to: number;
}

const tables: Table[] = [];
const playing: Promise<void>[] = [];
const late: number[] = [];
const delays: number[] = [];

/** Null if the server is full. Screens take `origins` in turn. */
async function open(site: Site, origins: string[], size: number): Promise<Table | null> {
  try {
    const table = await openScreens(await createRoom(site), size, (place) => origins[place % origins.length]!);
    await startCashBuilder(table.desk);
    tables.push(table);
    return table;
  } catch (fault) {
    if (fault instanceof TurnedAway) return null;
    throw fault;
  }
}

/** Actions go out on time whether or not the last was answered, and are timed from when they were due. */
async function keepActing({ desk, all }: Table, start: number, { from, to }: Timed): Promise<void> {
  const tally = new Tally(all.length);
  followAnswers(all, tally.heard);
  const arrivals = [];
  for (let due = start + 1000 * Math.random(), answers = 1; due < to; due += 1000, answers++) {
    await sleepUntil(due);
    if (due >= from) {
      late.push(now() - due);
      const place = delays.push(Infinity) - 1;
      arrivals.push(tally.reached(answers).then((time) => (delays[place] = time - due)));
    }
    void desk.link.send({ action: ADD_CASH });
  }
  await Promise.all(arrivals);
}

const calls = {
  /** False if the server is full. */
  open: async (site: Site, origins: string[], size: number) => (await open(site, origins, size)) !== null,

  /** Each step takes back the one before, so the answers that the timed actions count still start from none. */
  async fillHistories(steps: number) {
    for (let step = 0; step < steps; step++)
      await Promise.all(tables.map(({ desk }) => desk.act(step % 2 ? 'chase.removeCash' : ADD_CASH)));
  },

  /** Sets every room going. */
  play(start: number, timed: Timed) {
    playing.push(...tables.map((table) => keepActing(table, start, timed)));
  },

  /** Opens a room that plays from then on. False if the server is full. */
  async arrive(site: Site, size: number, timed: Timed) {
    const table = await open(site, [site.origin], size);
    if (table) playing.push(keepActing(table, now(), timed));
    return table !== null;
  },

  /** Ask before the timed stretch begins. */
  async results({ from, to }: Timed) {
    await sleepUntil(from);
    const loop = performance.eventLoopUtilization();
    await sleepUntil(to);
    const busy = performance.eventLoopUtilization(loop).utilization;
    await Promise.race([Promise.all(playing), sleep(GRACE)]);
    const drops = sum(tables.flatMap(({ all }) => all.map(({ counts }) => counts.drops)));
    return { delays, late, busy, lost: drops + delays.filter((delay) => delay === Infinity).length };
  },
};

export type Tables = typeof calls;
offer(calls);
