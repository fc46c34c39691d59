import type { BotLevel } from '@/lib/engine/bot-levels';
import { pack } from '../support/pack';
import { seeded } from '../support/seeded';
import { act, Show } from '../support/show';
import { gameOn, lock } from './rounds';

/** Each of them knows this share of all questions, guesses the rest of a Head to Head's, and takes this long over a quick-fire one. */
const TEAM = { names: ['Ann', 'Bo', 'Cy'], knows: 0.6, pace: 5000 };

/** Of the length of a usual question, which sets how long the computer takes over it. */
const QUESTIONS = pack(130, 60).map((question) => ({ ...question, text: question.text.padEnd(55, '.') }));

/** One whole game through the real rules. The team keeps its cash, and answers one at a time. */
function playComputer(bot: BotLevel, seed: number) {
  const random = seeded(seed + 1_000_000);
  const knows = () => random() < TEAM.knows;
  const show = new Show(QUESTIONS, seed).join(...TEAM.names);
  show.play(act('room.addPlayer', { name: 'Tin', bot }), act('room.startGame', { game: 'chase' }));
  const send = (action: string, params?: object) => show.play(act(`chase.${action}`, params));
  const wait = () => show.play(show.wakeTime - show.now);
  const final = { asked: 0, right: 0 };

  function quickFire({ running, left }, right: string, wrong: string) {
    if (!running) return send(left > 0 ? 'toggleClock' : 'nextRound');
    if (show.wakeTime <= show.now + TEAM.pace) return wait();
    show.play(TEAM.pace);
    return send(knows() ? right : wrong);
  }

  for (;;) {
    const { round, contestants } = gameOn(show);
    if (round.phase === 'cashBuilder') quickFire(round.clock, 'addCash', 'pass');
    else if (round.phase === 'finalTeam') quickFire(round.clock, 'teamStep', 'teamPass');
    else if (round.phase === 'offers' && !round.offers) wait();
    else if (round.phase === 'offers') send('takeOffer', { offer: 'middle' });
    else if (round.phase === 'finalSetup' && round.finalists.length === 0) send('nominate', { place: 1 });
    else if (round.phase === 'finalSetup') send('pickSet', { set: 'A' });
    else if (round.phase === 'headToHead') {
      const name = TEAM.names[contestants.findIndex(({ id }) => id === round.contestant.id)];
      if (round.outcome) send('nextRound');
      else if (round.turn.stage !== 'locking') send('showNext');
      else if (round.turn.locks.contestant === 'locked') wait();
      else show.play(lock(name, knows() ? 'B' : 'ABC'[Math.floor(random() * 3)]));
    } else if (round.phase === 'result') {
      const caught = contestants.filter(({ result }) => !result.home).length / contestants.length;
      return { won: round.winner === 'chaser', caught, seconds: 120 - round.secondsLeft, ...final };
    } else if (!round.clock.running) send(round.offered && knows() ? 'pushback' : 'toggleClock');
    else {
      const { cues } = wait();
      final.right += Number(cues.includes('chaserStep'));
      final.asked += Number(cues.includes('chaserStep') || cues.includes('chaserMiss'));
    }
  }
}

/** The computer's figures over the games with seeds from 0. */
export function record(bot: BotLevel, games: number) {
  const played = Array.from({ length: games }, (_, seed) => playComputer(bot, seed));
  const sum = (field: keyof (typeof played)[number]) => played.reduce((total, game) => total + Number(game[field]), 0);
  return {
    wins: sum('won') / games,
    catches: sum('caught') / games,
    accuracy: sum('right') / sum('asked'),
    secondsEach: sum('seconds') / sum('asked'),
  };
}
