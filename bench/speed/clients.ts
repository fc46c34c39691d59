// The process that holds all of one system's clients. Every system is timed by this same code.
import { setTimeout as sleep } from 'node:timers/promises';
import { offer } from './processes';
import { ADD_CASH, createRoom, followAnswers, openScreens, startCashBuilder, type Site } from './show';
import { inTurn, now, pause, Tally } from './timing';

async function openShowcaller(site: Site, size: number, heard: Tally['heard']) {
  const { desk, all, close } = await openScreens(await createRoom(site), size);
  await startCashBuilder(desk);
  followAnswers(all, heard);
  return { act: (_: number) => desk.act(ADD_CASH), close };
}

let room: Awaited<ReturnType<typeof openShowcaller>>;
let tally: Tally;
let answers = 0;

async function timeOne(): Promise<number> {
  const reached = tally.reached(++answers);
  const start = now();
  await room.act(answers);
  return (await reached) - start;
}

const calls = {
  /** `module` is a peer's, or null for Showcaller. */
  async open(module: string | null, site: Site, size: number, variant?: string) {
    const open = module ? (await import(module)).open : openShowcaller;
    [tally, answers] = [new Tally(size), 0];
    room = await open(site, size, tally.heard, variant);
  },
  async warmUp(actions: number, within: number) {
    const end = now() + within;
    while (answers < actions && now() < end) await timeOne();
    await room.close();
    // The server has to see them go.
    await sleep(200);
  },
  time: (actions: number) => inTurn(actions, () => pause().then(timeOne)),
};

export type Clients = typeof calls;
offer(calls);
