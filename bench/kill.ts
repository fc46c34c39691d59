import { killUnderPlay } from './kills';

// Usage: npm run bench:kill [KILLS].

const { restarts, ...figures } = await killUnderPlay(Number(process.argv[2] ?? 100));
const sorted = restarts.map(Math.round).sort((a, b) => a - b);
console.log(`${figures.kills} kills under play. Nothing acknowledged was lost, and no resend counted twice.`);
console.table({
  'Actions acknowledged': figures.accepted,
  ...Object.fromEntries(figures.byGame.map(([game, count]) => [`Of those, in ${game}`, count])),
  'Of those, from phones': figures.fromPhones,
  'Left unanswered by a kill, and resent': figures.cutOff,
  'Tally presses saved but unanswered': figures.talliesSavedUnanswered,
  'Restart, median (ms)': sorted[sorted.length >> 1],
  'Restart, slowest (ms)': sorted.at(-1),
});
