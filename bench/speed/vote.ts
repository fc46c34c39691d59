// What the whole audience answers: a question of the Chase's Head to Head.
import type { Mirror } from '@/app/_client/link';
import type { ChaseView, displayView } from '@/lib/games/chase/views';
import { takeSuggestion, type Screen } from './show';

/** Typed names take the seats, so that every phone is in the audience. */
export async function fillSeats(desk: Screen) {
  for (const name of ['North', 'South', 'East', 'West', 'Chaser']) await desk.act('room.addPlayer', { name });
}

export const startVoting = (desk: Screen) =>
  desk.act('room.startGame', { game: 'chase', options: { lockInSeconds: 3600, startAt: { round: 'headToHead' } } });

export async function ask(desk: Screen) {
  const round = () => (desk.link.mirror.getState().operator?.game as unknown as ChaseView).round;
  for (let shown = round(); shown.phase !== 'headToHead' || shown.turn.stage !== 'locking'; shown = round()) {
    if (!(await takeSuggestion(desk))) throw new Error('The Chase did not come to a question.');
  }
}

export const moveOn = (desk: Screen) => desk.act('chase.dropQuestion');

export const isAsked = ({ audience }: Mirror, moment: number) => audience?.moment === moment;

export const answerOf = (place: number, { audience }: Mirror) => ({
  action: 'chase.vote',
  params: { letter: 'ABC'[place % 3] },
  moment: audience!.moment,
});

/** On the display, which hears only of what is saved. */
export const countedOn = ({ display }: Mirror): number =>
  (display?.game as unknown as ReturnType<typeof displayView>).audience.votes;
