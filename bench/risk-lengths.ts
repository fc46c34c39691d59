import { PRESETS } from '@/lib/games/risk/setup/presets';
import { inEnglish } from '@/server/translators';
import type { Risk } from '@/lib/games/risk/state';
import { playMatch } from '../tests/risk/match';
import { seeded } from '../tests/support/seeded';

// npm run bench:risk-lengths -- [games] [first seed]. How long the presets take, and how well a finishing time is kept.

const [games, firstSeed] = [Number(process.argv[2] ?? 200), Number(process.argv[3] ?? 0)];
if (!Number.isInteger(games) || games < 1) throw new Error('Give a whole number of games, or none for 200.');

const seeds = Array.from({ length: games }, (_, game) => firstSeed + game);
const table = (players: number) => Array.from({ length: players }, () => 'normal' as const);
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

console.log(`Turns in ${games} games of normal bots: the median, and the 10th to 90th percentile`);
for (const { name, options, turns } of PRESETS) {
  for (const [players, stated] of Object.entries(turns)) {
    const taken = seeds.map((seed) => playMatch(table(Number(players)), options, seed).turns);
    const [low, median, high] = [0.1, 0.5, 0.9].map((share) => quantile(taken, share));
    console.log(`  ${inEnglish(name)} for ${players}: ${median} (${low} to ${high}). Setup says ${stated}`);
    if (Math.abs((median ?? NaN) / stated - 1) > 0.1) process.exitCode = 1;
  }
}

/** Seconds a move, for four players of different speeds. Each move takes from none to twice that. */
const SPEEDS = [6, 9, 12, 15];

console.log('\nFour players with a finishing time');
for (const minutes of [20, 45, 60]) {
  const early = seeds.flatMap((seed) => {
    const random = seeded(seed + 1_000_000);
    let last: Risk | undefined;
    const { took } = playMatch(table(4), { placing: 'together', finish: { minutes } }, seed, {
      takes: ({ current }) => 2000 * random() * (SPEEDS[current] ?? 0),
      moved: (state) => void (last = state),
    });
    return last?.finish?.lastRound ? minutes - took / 60_000 : [];
  });
  const late = early.filter((spare) => spare < 0).length;
  const [worst, median] = [Math.min(...early), quantile(early, 0.5)].map((spare) => spare.toFixed(1));
  console.log(
    `  ${minutes} minutes: ${late} of ${early.length} ran over. Minutes to spare: median ${median}, least ${worst}`,
  );
}
