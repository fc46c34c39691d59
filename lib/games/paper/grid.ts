import type { Cast } from '../../engine/game';
import { isPlaying, sideCount, whoIs, withArrivals } from '../../engine/sides';
import { memo } from '../../memo';
import { ranked } from '../../room/scores/ranking';
import type { Lineup } from '../../room/teams/state';
import type { Mark, Paper } from './state';

/** Gives each side a row, and each row its cells. */
export function fit(state: Paper): Paper {
  const { marks, settings } = state;
  const length = sideCount(state);
  const fits = (row: Mark[] | undefined): row is Mark[] => row?.length === settings.columns;
  if (marks.length === length && marks.every(fits)) return state;
  const sized = (row: Mark[] | undefined) =>
    fits(row) ? row : Array.from({ length: settings.columns }, (_, column) => row?.[column] ?? null);
  return { ...state, marks: Array.from({ length }, (_, side) => sized(marks[side])) };
}

export const admit = (state: Paper, arrivals: Lineup): Paper => fit(withArrivals(state, arrivals));

export interface Row {
  side: number;
  marks: Mark[];
  /** A missing mark counts as 0. */
  total: number;
}

const rows = memo<Row[]>();

export const rowsOf = (state: Paper, cast: Cast): Row[] =>
  rows(cast, [state], () =>
    state.marks
      .map((marks, side) => ({ side, marks, total: marks.reduce<number>((sum, mark) => sum + (mark ?? 0), 0) }))
      .filter(({ side }) => isPlaying(state, side, cast)),
  );

export const missingIn = (state: Paper, cast: Cast): number =>
  rowsOf(state, cast).reduce((sum, { marks }) => sum + marks.filter((mark) => mark === null).length, 0);

export const rankingOf = (state: Paper, cast: Cast) => ranked(rowsOf(state, cast), ({ total }) => total);

/** Where nobody scored, nobody wins. */
export const winnersOf = (state: Paper, cast: Cast): Row[] =>
  rankingOf(state, cast).filter(({ place, total }) => place === 1 && total > 0);

export function result(state: Paper, cast: Cast) {
  return { finishers: rowsOf(state, cast).map(({ side, total }) => ({ who: whoIs(state, side), score: total })) };
}
