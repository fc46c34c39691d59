import { timeLeft } from '@/lib/timing/countdown';
import type { ChaseOperatorView, ChaseView } from '@/lib/games/chase/views';
import { IN_FLIGHT } from '../support/links';
import { act, Show, times, type Move, type Step } from '../support/show';

// Shows that stand at the start of each round. Zed is the Chaser, and the right letter is always B.

export const [RIGHT, DOWN, LEFT, SPACE] = ['ArrowRight', 'ArrowDown', 'ArrowLeft', ' '];

export const TEAM = ['Ann', 'Bo', 'Cy', 'Di'];

/** Long enough for a clock of this many seconds to end its round. */
export const runOut = (seconds: number) => seconds * 1000 + IN_FLIGHT;

export function start(options: object = {}, team = 2, show = new Show()) {
  return show.join(...TEAM.slice(0, team), 'Zed').play(act('room.startGame', { game: 'chase', options }));
}

export const offers = (amount = 1000, show?: Show) => start({ startAt: { round: 'headToHead', amount } }, 2, show);

/** Ann plays for £10 from step 2. */
export const board = (show?: Show) => offers(1000, show).play('Enter', '2');

export const locking = (show?: Show) => board(show).play('Enter', 'Enter');

export const finalSetup = (team = 2, show?: Show) =>
  start({ startAt: { round: 'finalChase', amount: 1000 } }, team, show);

export const teamRound = (team = 2) => finalSetup(team).play('a');

export const chaserRound = (headStart = 3, team = 2) =>
  start({ startAt: { round: 'chaserRound', amount: 1000, headStart } }, team);

export const lock = (by: string, letter: string): Move => ({ action: 'chase.lockIn', params: { letter }, by });

export const vote = (by: string, letter: string): Move => ({ action: 'chase.vote', params: { letter }, by });

/** Ann and Bo against a computer called Tin. */
export const againstComputer = (bot: string, options: object = {}, show = new Show()) =>
  show
    .join('Ann', 'Bo')
    .play(act('room.addPlayer', { name: 'Tin', bot }), act('room.startGame', { game: 'chase', options }));

export const take = (by: string, offer: string): Move => ({ action: 'chase.takeOffer', params: { offer }, by });

export const buzz = (by: string, lag = 0): Move => ({ action: 'chase.buzz', by, lag });

export const put = (side: string, step: number) => act('chase.moveCounter', { side, step });

/** From the start of a Cash Builder to its offers. */
export const build = (answers: number): Step[] => [SPACE, ...times(answers, RIGHT), runOut(60), 'n'];

/** From the offers to the end of the Head to Head. */
export const getHome = (offer = '2'): Step[] => ['Enter', offer, put('contestant', 7)];
export const getCaught: Step[] = ['Enter', '1', put('chaser', 0), 'Enter', 'Enter', '4', '6', '1', '5', '8'];

export const gameOn = (show: Show) => show.display.game as unknown as ChaseView;

/** The round as the display has it, with the fields of every phase. */
export const roundOn = (show: Show) => gameOn(show).round as Record<string, unknown> & ChaseView['round'];

export const secretsOn = (show: Show) => (show.operator.game as unknown as ChaseOperatorView).secrets;

export function turnOn(show: Show) {
  const { round } = gameOn(show);
  if (round.phase !== 'headToHead') throw new Error(`The show is at ${round.phase}.`);
  return round.turn;
}

/** The display's clock: the seconds left, and whether it runs. */
export function clockOn(show: Show) {
  const { round } = gameOn(show);
  const clock = 'turn' in round ? round.turn.clock : 'clock' in round ? round.clock : null;
  return clock && [timeLeft(clock, show.now) / 1000, clock.running ? 'running' : 'stopped'];
}
