import type { PaperDisplayView, PaperOperatorView } from '@/lib/games/paper/views';
import { act, Show } from '../support/show';

export const START = act('room.startGame', { game: 'paper' });

export const mark = (side: number, mark: number | null, column?: number) => act('paper.mark', { side, mark, column });

export const writing = (options = {}) =>
  new Show([]).join('Ann', 'Bo', 'Cy').play(act('room.startGame', { game: 'paper', options }));

export const marking = (options = {}) => writing(options).play('Enter');

export const marked = (...marks: number[]) => writing().play(...marks.map((one, side) => mark(side, one)));

/** A prepared round for teams that have no members. */
export const pub = (count: number) =>
  new Show([]).play(
    act('room.setTeams', { count }),
    act('room.allowJokers', { on: true }),
    act('room.setRunningOrder', { items: [{ id: 'pictures', title: 'Pictures', game: 'paper' }] }),
    act('room.nextItem'),
  );

export const gridOn = (show: Show) => show.operator.game as unknown as PaperOperatorView & { finished: boolean };

export const shownOn = (show: Show) => show.display.game as unknown as PaperDisplayView & { finished: boolean };

export const marksOn = (show: Show) => gridOn(show).rows.map(({ marks }) => marks);
