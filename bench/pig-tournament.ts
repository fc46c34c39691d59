// What the solver costs, and how its bot fares against hold-at-20: npm run bench:pig
import { cpus } from 'node:os';
import { GOALS } from '@/lib/games/pig/settings';
import { chanceOf, solve, type Solution } from '@/lib/games/pig/solver';
import { winRate } from '../tests/pig/duel';
import known from '../tests/fixtures/pig/optimal.json';
import { seeded } from '../tests/support/seeded';
import { finish } from '../tests/support/show';

const RUNS = 5;
const GAMES = 20_000;

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;
const count = (number: number) => number.toLocaleString('en');

/** In processor time, which other work on the machine hardly changes. */
function timeSolver(goal: number): number {
  const before = process.cpuUsage();
  finish(solve(goal));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function reportSolver(goal: number): Solution {
  const solution = finish(solve(goal));
  const times = Array.from({ length: RUNS }, () => timeSolver(goal)).sort((a, b) => a - b);
  const { length, byteLength } = solution.chances;
  const first = chanceOf(solution, { score: 0, opponent: 0, turnScore: 0 });
  console.log(
    `Goal ${goal}: ${count(length)} positions in ${times[RUNS >> 1]?.toFixed(0)} ms (median of ${RUNS}), ` +
      `a table of ${(byteLength / 1e6).toFixed(1)} MB. The first player wins ${percent(first)}.`,
  );
  return solution;
}

function reportTournament(order: 'first' | 'second', solution: Solution): void {
  const place = order === 'first' ? 0 : 1;
  const rate = winRate(GAMES, place, place ? ['normal', 'hard'] : ['hard', 'normal'], {}, solution, seeded(place + 1));
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
  console.log(
    `Going ${order}, hard beats hold-at-20 in ${percent(rate)} ± ${percent(margin)} of ${count(GAMES)} games ` +
      `(95% interval). Exact: ${percent(known.headline.optimalVsHold20[order])}.`,
  );
}

console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}`);
const solution = reportSolver(100);
reportSolver(GOALS.max);
reportTournament('first', solution);
reportTournament('second', solution);
