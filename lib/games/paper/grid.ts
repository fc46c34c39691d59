import type { Cast } from '../../engine/game';
import { memo } from '../../memo';
import { isolated } from '../../room/people/names';
import { ranked } from '../../room/scores/ranking';
import { hasTeams, teamName } from '../../room/teams/lineup';
import type { Lineup } from '../../room/teams/state';
import type { Mark, Paper } from './state';

/** Gives each side a row, and each row its cells. */
export function fit(state: Paper): Paper {
  const { marks, settings } = state;
  const length = state.teams.length || state.players.length;
  const fits = (row: Mark[] | undefined): row is Mark[] => row?.length === settings.columns;
  if (marks.length === length && marks.every(fits)) return state;
  const sized = (row: Mark[] | undefined) =>
    fits(row) ? row : Array.from({ length: settings.columns }, (_, column) => row?.[column] ?? null);
  return { ...state, marks: Array.from({ length }, (_, side) => sized(marks[side])) };
}

export const admit = (state: Paper, { players, teamOf }: Lineup): Paper =>
  fit({ ...state, players: [...state.players, ...players], teamOf: [...state.teamOf, ...teamOf] });

/** Ready to go into a sentence. */
export const sideName = (state: Paper, side: number, cast: Cast): string =>
  hasTeams(state) ? isolated(teamName(state, side)) : cast.name(state.players[side] ?? '');

export interface Row {
  side: number;
  marks: Mark[];
  /** A missing mark counts as 0. */
  total: number;
}

const rows = memo<Row[]>();

/** A team has a row even with nobody in it, since a table needs no phone to hand in a sheet. */
export const rowsOf = (state: Paper, cast: Cast): Row[] =>
  rows(cast, [state], () =>
    state.marks
      .map((marks, side) => ({ side, marks, total: marks.reduce<number>((sum, mark) => sum + (mark ?? 0), 0) }))
      .filter(({ side }) => hasTeams(state) || cast.isHere(state.players[side] ?? '')),
  );

export const missingIn = (state: Paper, cast: Cast): number =>
  rowsOf(state, cast).reduce((sum, { marks }) => sum + marks.filter((mark) => mark === null).length, 0);

const rankings = memo<(Row & { place: number })[]>();

export function rankingOf(state: Paper, cast: Cast) {
  const all = rowsOf(state, cast);
  return rankings(all, [], () => ranked(all, ({ total }) => total));
}

/** Where nobody scored, nobody wins. */
export const winnersOf = (state: Paper, cast: Cast): Row[] =>
  rankingOf(state, cast).filter(({ place, total }) => place === 1 && total > 0);

export function result(state: Paper, cast: Cast) {
  const who = (side: number) => (hasTeams(state) ? side : (state.players[side] ?? ''));
  return { finishers: rowsOf(state, cast).map(({ side, total }) => ({ who: who(side), score: total })) };
}
