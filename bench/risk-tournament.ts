import { cpus } from 'node:os';
import type { BotLevel } from '@/lib/engine/bot-levels';
import type { Options } from '@/lib/games/risk/settings';
import { challenge, type Watcher } from '../tests/risk/match';

// npm run bench:risk -- [games] [match,match] [first seed]. Seeds count up from 0, and the bots were tuned on seeds from 100,000.

const [games, only, firstSeed] = [
  Number(process.argv[2] ?? 1000),
  process.argv[3] ?? 'all',
  Number(process.argv[4] ?? 0),
];
if (!Number.isInteger(games) || games < 1) throw new Error('Give a whole number of games, or none for 1,000.');
if (!Number.isInteger(firstSeed)) throw new Error('Give a whole number as the first seed, or none for 0.');

const MATCHES: Record<string, [options: Options, one: BotLevel, field: BotLevel, target: number]> = {
  missions: [{ goal: 'missions' }, 'hard', 'normal', 0.45],
  capitals: [{ goal: 'capitals' }, 'hard', 'normal', 0.45],
  world: [{}, 'hard', 'normal', 0.6],
  'world-easy': [{}, 'hard', 'easy', 0.9],
  'world-normal': [{}, 'normal', 'easy', 0.7],
  'missions-normal': [{ goal: 'missions' }, 'normal', 'easy', 0.45],
  'capitals-normal': [{ goal: 'capitals' }, 'normal', 'easy', 0.45],
  'missions-together': [{ goal: 'missions', placing: 'together' }, 'hard', 'normal', 0.25],
  'capitals-short': [{ goal: 'capitals', capitals: 'short' }, 'hard', 'normal', 0.25],
  share: [{ goal: 'share' }, 'hard', 'normal', 0.45],
};

const matches = Object.entries(MATCHES).filter(([name]) => only === 'all' || only.split(',').includes(name));
if (matches.length === 0) throw new Error(`Name some of these matches, or all: ${Object.keys(MATCHES).join(', ')}.`);

const times: Record<BotLevel, number[]> = { easy: [], normal: [], hard: [] };

/** Hard's decisions that took 20 ms, timed again: what is left is the search, without compiling or collecting garbage. */
const retimed: number[] = [];

/** The clock also counts other programs, and processor time counts other threads, so the lesser is the truer. */
function timed<T>(work: () => T, log: number[]): T {
  const [used, started] = [process.cpuUsage(), performance.now()];
  const result = work();
  const elapsed = performance.now() - started;
  const { user, system } = process.cpuUsage(used);
  log.push(Math.min(elapsed, (user + system) / 1000));
  return result;
}

const stopwatch: Watcher = {
  decide(decide, { step }, level) {
    const advice = timed(decide, times[level]);
    // Choosing a capital again would use up chance, and change the game.
    if (level === 'hard' && step.name !== 'capitals' && (times.hard.at(-1) ?? 0) >= 20) timed(decide, retimed);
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

for (const [name, [options, one, field, target]] of matches) {
  const results = Array.from({ length: games }, (_, game) =>
    challenge(one, field, firstSeed + game, options, stopwatch),
  );
  const wins = results.filter(({ won }) => won).length;
  const [moves, rounds] = (['moves', 'rounds'] as const).map((length) => {
    const lengths = results.map((result) => result[length]);
    const [median, most] = quantiles(lengths, 0.5, 1);
    return `median ${median} ${length}, most ${most}`;
  });
  console.log(name);
  console.log(
    `  ${one} against three ${field}: ${percent(wins / games)} (${interval(wins)}), target ${percent(target)}`,
  );
  console.log(`  ${moves}; ${rounds}`);
  if (wins / games < target) process.exitCode = 1;
}

console.log('\nMilliseconds a decision, the first ones included');
for (const [level, taken] of Object.entries(times).filter(([, some]) => some.length > 0)) {
  const [median, high, worst] = quantiles(taken, 0.5, 0.99, 1).map((time) => time.toFixed(2));
  const slow = taken.filter((time) => time >= 20).length;
  console.log(
    `  ${level}: median ${median}, 99th percentile ${high}, worst ${worst}; ${slow} of ${taken.length} took 20`,
  );
}
if (retimed.length > 0) console.log(`  hard's slow ones again: worst ${quantiles(retimed, 1)[0]?.toFixed(2)}`);
