import { cpus } from 'node:os';
import type { BotLevel } from '@/lib/engine/bot-levels';
import { challenge, type Watcher } from '../tests/risk/match';

// npm run bench:risk -- [games]. Seeds count up from 0, and the bots were tuned on seeds from 100,000.

const games = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(games) || games < 1) throw new Error('Give a whole number of games, or none for 1,000.');

const MATCHES: [one: BotLevel, field: BotLevel, target: number][] = [
  ['hard', 'normal', 0.45],
  ['hard', 'easy', 0.9],
  ['normal', 'easy', 0.7],
];

const times: Record<BotLevel, number[]> = { easy: [], normal: [], hard: [] };

/** The clock also counts other programs, and processor time counts other threads, so the lesser is the truer. */
const stopwatch: Watcher = {
  decide(decide, _, level) {
    const [used, started] = [process.cpuUsage(), performance.now()];
    const advice = decide();
    const elapsed = performance.now() - started;
    const { user, system } = process.cpuUsage(used);
    times[level].push(Math.min(elapsed, (user + system) / 1000));
    return advice;
  },
};

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** Wilson's, at 95%. */
function interval(wins: number): string {
  const z = 1.96;
  const half = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [-half, half].map((side) => percent((wins + z ** 2 / 2 + side) / (games + z ** 2))).join(' to ');
}

function quantiles(values: number[], ...shares: number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return shares.map((share) => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
}

console.log(`${games} four-player games a match, on ${cpus()[0]?.model} with Node ${process.version}\n`);

for (const [one, field, target] of MATCHES) {
  const results = Array.from({ length: games }, (_, seed) => challenge(one, field, seed, {}, stopwatch));
  const wins = results.filter(({ won }) => won).length;
  const [moves, rounds] = (['moves', 'rounds'] as const).map((length) => {
    const lengths = results.map((result) => result[length]);
    const [median, most] = quantiles(lengths, 0.5, 1);
    return `median ${median} ${length}, most ${most}`;
  });
  console.log(`${one} against three ${field}: ${percent(wins / games)} (${interval(wins)}), target ${percent(target)}`);
  console.log(`  ${moves}; ${rounds}`);
  if (wins / games < target) process.exitCode = 1;
}

console.log('\nMilliseconds a decision, the first ones included');
for (const [level, taken] of Object.entries(times)) {
  const [median, high, worst] = quantiles(taken, 0.5, 0.99, 1).map((time) => time.toFixed(2));
  const slow = taken.filter((time) => time >= 20).length;
  console.log(
    `  ${level}: median ${median}, 99th percentile ${high}, worst ${worst}; ${slow} of ${taken.length} took 20`,
  );
}
