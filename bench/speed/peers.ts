// One client acts, and the clock stops when the last of N holds the new state.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, npm, ROOT, whenStale } from '../../scripts/project.mjs';
import type { Clients } from './clients';
import { openCommits } from './commit';
import { startProcess } from './processes';
import { atLeast, atMost, figure, ms, printTable, times, type Target } from './report';
import { startPeer, startShowcaller } from './servers';
import type { Settings } from './settings';
import { SETTLING } from './show';
import { interleave, inTurn, median, quantile } from './timing';

const at = (path: string) => new URL(path, import.meta.url).href;

const SYSTEMS = [
  { name: 'Showcaller, saving', module: null },
  { name: 'Socket.IO echo', module: at('echo.mjs') },
  { name: 'boardgame.io, all seated', module: at('../peers/boardgame.mjs') },
  { name: 'boardgame.io, one seat', module: at('../peers/boardgame.mjs'), variant: 'spectators' },
  { name: 'Colyseus, patching at once', module: at('../peers/colyseus.mjs'), variant: 'at-once' },
  { name: 'Colyseus, default', module: at('../peers/colyseus.mjs') },
];

const ACTIONS_A_ROUND = 10;
/** Enough single actions for their median to be one that no ping fell into. */
const WEIGHINGS = 9;

const installPeers = () =>
  whenStale({ inputs: ['bench/peers/package-lock.json'], outputs: [], stamp: 'bench/peers/node_modules/.made' }, () => {
    console.error('Installing the peers. This happens once, and needs the internet.');
    const args = [npm(), 'ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    const { status } = spawnSync(process.execPath, args, { cwd: join(ROOT, 'bench/peers'), stdio: ['ignore', 2, 2] });
    if (status !== 0) fail('The peers could not be installed. Check the connection, and try again.');
  });

async function prepare({ name, module, variant }: (typeof SYSTEMS)[number], size: number, settings: Settings) {
  const server = await (module ? startPeer(module, variant) : startShowcaller(settings, `peers-${size}`));
  const clients = await startProcess<Clients>('clients.ts');
  await clients.call('open', module, server.site, size, variant);
  await clients.call('warmUp', 2000, settings.quick ? 1000 : 10_000);
  // A new room, since a long log slows boardgame.io, and Showcaller has less to do once its questions run out.
  await clients.call('open', module, server.site, size, variant);
  async function weigh() {
    const before = await server.read();
    await clients.call('time', 1);
    return ((await server.read()).sent - before.sent) / size;
  }
  return {
    name,
    weigh,
    time: () => clients.call('time', ACTIONS_A_ROUND),
    stop: () => clients.stop().then(server.stop),
  };
}

function describe(name: string, rounds: number[][], bytes?: number) {
  const [all, medians] = [rounds.flat(), rounds.map(median)];
  return {
    System: name,
    Median: ms(median(all)),
    'Middle half of the rounds': `${figure(quantile(medians, 0.25))} to ${ms(quantile(medians, 0.75))}`,
    '95th percentile': ms(quantile(all, 0.95)),
    'Bytes to a client': bytes ? figure(Math.round(bytes)) : '',
  };
}

async function compare(size: number, settings: Settings): Promise<Target[]> {
  const systems = await inTurn(SYSTEMS.length, (place) => prepare(SYSTEMS[place]!, size, settings));
  const commits = openCommits();
  await sleep(SETTLING);
  const bytes = await inTurn(systems.length, async (place) => median(await inTurn(WEIGHINGS, systems[place]!.weigh)));
  const turns = [...systems.map(({ time }) => time), () => commits.time(ACTIONS_A_ROUND)];
  const samples = await interleave(settings.quick ? 6 : 24, turns);
  commits.close();
  await Promise.all(systems.map(({ stop }) => stop()));

  const rows = samples.map((rounds, place) => describe(systems[place]?.name ?? 'One commit', rounds, bytes[place]));
  await printTable(`One action to ${size} clients`, rows);
  const medians = samples.map((rounds) => median(rounds.flat()));
  const [ours = NaN, echo = NaN] = medians;
  const factor = size >= 200 ? 1.25 : 1.5;
  const allowed = factor * echo + medians.at(-1)!;
  return [
    atMost(`${size} clients, against ${factor} times the echo, plus one commit`, ours, allowed, ms),
    ...SYSTEMS.flatMap(({ name }, place) =>
      size >= 200 && name.startsWith('boardgame.io')
        ? [atLeast(`${size} clients, speed against ${name}`, medians[place]! / ours, 1, times)]
        : [],
    ),
  ];
}

export async function peers(settings: Settings): Promise<Target[]> {
  await installPeers();
  return [...(await compare(8, settings)), ...(await compare(200, settings))];
}
