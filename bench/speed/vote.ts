// What the whole audience answers: in Pig for everyone, each phone holds after a roll.
import type { Mirror } from '@/app/_client/link';
import type { EveryoneTable, PigView } from '@/lib/games/pig/views';
import type { Screen } from './show';

export const startVoting = (desk: Screen) =>
  desk.act('room.startGame', { game: 'pig', options: { mode: 'everyone', rounds: 20, holdSeconds: 60 } });

export const ask = (desk: Screen) => desk.act('pig.enterDie', { face: 6 });

export const moveOn = (desk: Screen) => desk.act('pig.nextRound');

export const isAsked = ({ audience }: Mirror, moment: number) => audience?.moment === moment;

export const answerOf = (_: number) => ({ action: 'pig.sit' });

/** On the display, which hears only of what is saved. */
export function countedOn({ display }: Mirror): number {
  const { playing, standing } = (display?.game as unknown as PigView).table as EveryoneTable;
  return playing - standing;
}
