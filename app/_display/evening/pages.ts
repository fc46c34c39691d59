import { ROWS_A_PAGE } from '@/lib/room/scores/state';

/** One page of the standings, with null for each row still to be revealed. `hidden` rows come before `rows`. */
export const pageOf = <Row>(rows: readonly Row[], hidden: number, page: number): (Row | null)[] =>
  [...Array<null>(hidden).fill(null), ...rows].slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
