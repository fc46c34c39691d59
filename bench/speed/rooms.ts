// Many rooms at once. Most of them are load. Every tenth is a witness, in a process with too little to do to add a delay.
import { setTimeout as sleep } from 'node:timers/promises';
import { startProcess } from './processes';
import { atMost, figure, mb, ms, percent, printTable, type Target } from './report';
import { startShowcaller } from './servers';
import type { Settings } from './settings';
import { createRoom, SETTLING, type Site } from './show';
import type { Tables } from './tables';
import { inTurn, median, now, quantile, sleepUntil, sum } from './timing';
import type { Reason } from '@/lib/refusal';
import { UNDO_DEPTH } from '@/lib/engine/undo';

export const SCREENS = 10;
export const WITNESS_EVERY = 10;
/** Between openings, so that the new screens' quick clock trips do not pile up. */
const OPEN_EVERY = 100;

type Played = Awaited<ReturnType<Tables['results']>>;

export function describe(name: string, played: Played[]) {
  const [delays, late] = [played.flatMap(({ delays }) => delays), played.flatMap(({ late }) => late)];
  return {
    Rooms: name,
    Actions: figure(delays.length),
    Median: ms(median(delays)),
    '90th percentile': ms(quantile(delays, 0.9)),
    '99th percentile': ms(quantile(delays, 0.99)),
    Worst: ms(quantile(delays, 1)),
    'Sent late, 99th percentile': ms(quantile(late, 0.99)),
    'Their process was busy': percent(Math.max(...played.map(({ busy }) => busy))),
  };
}

/** Asks for a new room, and to join one, as latecomers would. A full server should turn both away, and quickly. */
async function knock({ origin, hostKey }: Site, code: string) {
  const ask = async (what: string, path: string, body: object, headers = {}) => {
    const began = now();
    const response = await fetch(`${origin}/api${path}`, { method: 'POST', body: JSON.stringify(body), headers });
    const { error } = (await response.json()) as { error?: Reason };
    return {
      'Asked for': what,
      Answer: `${response.status} ${error?.code ?? 'accepted'}`,
      'Retry-After': response.headers.get('retry-after') ?? 'none',
      Took: ms(now() - began),
    };
  };
  return [
    await ask('A new room', '/rooms', {}, { Authorization: `Bearer ${hostKey}` }),
    await ask('A join', `/rooms/${code}/players`, { name: 'Latecomer' }),
  ];
}

export async function rooms(settings: Settings): Promise<Target[]> {
  const count = settings.rooms ?? (settings.quick ? 40 : 500);
  const [warmUp, seconds] = settings.quick ? [2, 8] : [10, 60];
  const servers = await inTurn(settings.servers, (place) => startShowcaller(settings, `rooms-${place + 1}`));
  const witness = await startProcess<Tables>('tables.ts');
  const load = await inTurn(settings.generators, () => startProcess<Tables>('tables.ts', { givesWay: true }));
  const origins = servers.map(({ origin }) => origin);
  const { site: first } = servers[0]!;
  // The latecomer has a room of their own, so that no timed room changes.
  const spare = await createRoom(first);
  for (let room = 0; room < count; room++) {
    const witnessed = room % WITNESS_EVERY === 0;
    const { site } = servers[(witnessed ? room / WITNESS_EVERY : room) % servers.length]!;
    const holder = witnessed ? witness : load[room % load.length]!;
    const open = () => holder.call('open', site, settings.spread ? origins : [site.origin], SCREENS);
    const next = sleep(OPEN_EVERY);
    // Opening them so quickly can itself fill a slow server for a moment.
    while (!(await open())) await sleep(SETTLING);
    await next;
  }

  await Promise.all([witness, ...load].map((holder) => holder.call('fillHistories', UNDO_DEPTH)));

  const start = now() + SETTLING;
  const timed = { from: start + 1000 * warmUp, to: start + 1000 * (warmUp + seconds) };
  await Promise.all([witness, ...load].map((holder) => holder.call('play', start, timed)));
  const readAt = (second: number) =>
    sleepUntil(start + 1000 * second).then(() => Promise.all(servers.map((server) => server.read())));
  const [before, after, latecomers, played] = await Promise.all([
    readAt(warmUp),
    readAt(warmUp + seconds),
    sleepUntil(start + 1000 * (warmUp + 0.9 * seconds)).then(() => knock(first, spare.code)),
    Promise.all([witness, ...load].map((holder) => holder.call('results', timed))),
  ]);
  await Promise.all([witness, ...load].map((holder) => holder.stop()));
  await Promise.all(servers.map((server) => server.stop()));

  const title = `${count} rooms of ${SCREENS} screens`;
  await printTable(title, [describe('Witnesses', played.slice(0, 1)), describe('The rest', played.slice(1))]);
  await printTable(
    `${title}: the server`,
    after.map(({ cpu, busy, sent, peak }, place) => ({
      Server: place + 1,
      'Processor, of one core': percent((cpu - before[place]!.cpu) / (1000 * seconds)),
      'Event loop busy': percent((busy - before[place]!.busy) / (1000 * seconds)),
      'Sent each second': mb((sent - before[place]!.sent) / seconds),
      'Peak resident memory': mb(peak),
    })),
  );
  await printTable(`${title}: latecomers`, latecomers);
  const lost = sum(played.map(({ lost }) => lost));
  const late = played.flatMap(({ late }) => late);
  return [
    atMost(`${title}, 99th percentile`, quantile(played[0]!.delays, 0.99), 50, ms),
    atMost(`${title}, peak memory`, Math.max(...after.map(({ peak }) => peak)), 400e6, mb),
    atMost(`${title}, actions lost and links dropped`, lost, 0, figure),
    // A generator that fell further behind than this did not put the whole load on the server.
    atMost(`${title}, the load’s lateness at the 99th percentile`, quantile(late, 0.99), 500, ms),
  ];
}
