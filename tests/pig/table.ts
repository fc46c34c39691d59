import type { PigOperatorView } from '@/lib/games/pig/views';
import { act, Show, type Move } from '../support/show';

export const SPACE = ' ';

/** A game for people on phones. A name such as `Tin:hard` is a bot. */
export function start(options = {}, names = ['Ann', 'Bo'], seed = 1) {
  const show = new Show([], seed);
  for (const [name, bot] of names.map((one) => one.split(':'))) {
    if (bot) show.play(act('room.addPlayer', { name, bot }));
    else show.join(name);
  }
  return show.play(act('room.startGame', { game: 'pig', options }));
}

export const crowd = (options = {}, names = ['Ann', 'Bo', 'Cy']) => start({ mode: 'everyone', ...options }, names);

export const gameOn = (show: Show) => show.operator.game as PigOperatorView & { finished: boolean };

/** Real dice, typed on the console. `h` holds. */
export const typed = (keys: string) => [...keys.replaceAll(' ', '')];

/** Such as "7 *0+5": each total, with a star and the turn score on whoever has the die. */
export function scores(show: Show) {
  const { table, turnScore } = gameOn(show);
  if (table.mode === 'everyone') return table.leaders.map(({ name, total }) => `${name} ${total}`).join(', ');
  return table.players
    .map(({ total }, place) => (place === table.current ? `*${total}+${turnScore}` : total))
    .join(' ');
}

export const from = (by: string, action: string): Move => ({ action: `pig.${action}`, by });

/** Longer than the time to hold. */
export const WINDOW = 6000;
