import type { BuzzerSeatView } from '@/lib/games/buzzer/seat-view';
import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { pack } from '../support/pack';
import { act, Show, type Move } from '../support/show';

export const [OPEN, NEXT, RIGHT, WRONG] = [' ', 'Enter', 'ArrowRight', 'ArrowLeft'];

/** Longer than any link is waited for. */
export const SETTLED = 400;

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

export const lineUp = (options = {}, names = NAMES, questions = pack(12, 0)) =>
  new Show(questions).join(...names).play(act('room.startGame', { game: 'buzzer', options }));

export const reading = (...game: Parameters<typeof lineUp>) => lineUp(...game).play(NEXT, 1000);

/** The buzzers have been open for 300 ms, so no press can claim to be older than that. */
export const open = (...game: Parameters<typeof lineUp>) => reading(...game).play(OPEN, 300);

/** Ann and Cy against Bo and Di. */
export const TEAMS = { teams: 2, joining: 'dealt' };

/** A press that arrives now, and was touched `lag` milliseconds ago. */
export const buzz = (by: string, lag = 0): Move => ({ action: 'buzzer.buzz', by, lag });

export const from = (by: string, action: string, params: object): Move => ({ action: `buzzer.${action}`, by, params });

export const gameOn = (show: Show) => show.operator.game as BuzzerOperatorView & { finished: boolean };

export const seatOf = (show: Show, name: string) => show.phone(name).game as BuzzerSeatView;

/** Such as "xAnn *Bo+12 Cy+40": a cross on who was wrong, a star on who is answering, and the gaps. */
export function order(show: Show) {
  const game = gameOn(show);
  const mark = ({ out, side }) => (out ? 'x' : side === game.voice ? '*' : '');
  return game.order.map((one) => `${mark(one)}${one.name}${one.place > 1 ? `+${one.gap}` : ''}`).join(' ');
}

export const scores = (show: Show) => gameOn(show).scores.map(({ score }) => score);
