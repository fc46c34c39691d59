import { BOT_LEVELS } from '@/lib/engine/bot-levels';
import { record } from '../tests/chase/match';

// npm run bench:chase. Seeds count up from 0, so every run gives the same figures.

const GAMES = 500;

const percent = (share: number) => `${Math.round(100 * share)}%`;

for (const level of BOT_LEVELS) {
  const { wins, catches, accuracy, secondsEach } = record(level, GAMES);
  console.log(
    `${level}: wins ${percent(wins)} of ${GAMES} games and catches ${percent(catches)} of contestants. ` +
      `Final Chase: ${percent(accuracy)} right, ${secondsEach.toFixed(1)} s a question.`,
  );
}
