// More rooms ask for a place than the server can carry. It has to turn them away, and keep quick those that got in.
import { startProcess } from './processes';
import { atMost, figure, mb, ms, percent, printTable, type Target } from './report';
import { describe, SCREENS, WITNESS_EVERY } from './rooms';
import { startShowcaller } from './servers';
import type { Settings } from './settings';
import type { Tables } from './tables';
import { now, quantile, sleepUntil, sum } from './timing';

const ARRIVE_EVERY = 200;

export async function full(settings: Settings): Promise<Target[]> {
  const [filling, seconds] = settings.quick ? [8, 4] : [150, 60];
  const server = await startShowcaller(settings, 'full');
  const witness = await startProcess<Tables>('tables.ts');
  const load = await startProcess<Tables>('tables.ts', { givesWay: true });
  const start = now();
  const timed = { from: start + 1000 * filling, to: start + 1000 * (filling + seconds) };

  async function arrivals() {
    const asked = [];
    for (let due = start; due < timed.to; due += ARRIVE_EVERY) {
      await sleepUntil(due);
      asked.push((asked.length % WITNESS_EVERY === 0 ? witness : load).call('arrive', server.site, SCREENS, timed));
    }
    return Promise.all(asked);
  }
  const readAt = (time: number) => sleepUntil(time).then(() => server.read());
  const [answers, before, after, played] = await Promise.all([
    arrivals(),
    readAt(timed.from),
    readAt(timed.to),
    Promise.all([witness, load].map((holder) => holder.call('results', timed))),
  ]);
  await Promise.all([witness.stop(), load.stop()]);
  await server.stop();

  const admitted = answers.filter(Boolean).length;
  await printTable('A full server', [describe('Witnesses', played.slice(0, 1)), describe('The rest', played.slice(1))]);
  await printTable('A full server: its rooms', [
    {
      'Let in': figure(admitted),
      'Turned away': figure(answers.length - admitted),
      'Event loop busy': percent((after.busy - before.busy) / (1000 * seconds)),
      'Peak resident memory': mb(after.peak),
    },
  ]);
  return [
    atMost('A full server, 99th percentile', quantile(played[0]!.delays, 0.99), 50, ms),
    atMost('A full server, actions lost and links dropped', sum(played.map(({ lost }) => lost)), 0, figure),
  ];
}
