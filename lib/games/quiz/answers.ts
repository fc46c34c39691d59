import type { Cast } from '../../engine/game';
import { isPlaying, sideCount, type Side } from '../../engine/sides';
import { memo } from '../../memo';
import { hasTeams } from '../../room/teams/lineup';
import type { Asked, Given, Quiz } from './state';

// Which answer counts for each side.

export interface Counted {
  given: Given;
  /** The place of the player who gave it, or null for the host. */
  by: number | null;
}

export function answerOfSide(state: Quiz, asked: Asked, side: Side): Counted | undefined {
  let last: Counted | undefined;
  const weigh = (given: Given | undefined, by: number | null) => {
    if (given?.side === side && given.nth >= (last?.given.nth ?? 0)) last = { given, by };
  };
  const { id } = asked;
  if (id === null) return undefined;
  if (hasTeams(state)) state.sheets.forEach((sheet, place) => weigh(sheet?.answers[id], place));
  else weigh(state.sheets[side]?.answers[id], side);
  for (const given of asked.entered) weigh(given, null);
  return last;
}

const sides = memo<Side[]>();

export const sidesOf = (state: Quiz, cast: Cast): Side[] =>
  sides(cast, [state.players, state.teams], () =>
    [...Array(sideCount(state)).keys()].filter((side) => isPlaying(state, side, cast)),
  );

const columns = memo<Counted[]>();

/** Of the sides that have answered, in the order of the sides. */
export const answersTo = (state: Quiz, asked: Asked, cast: Cast): Counted[] =>
  columns(asked, [state.sheets, sidesOf(state, cast)], () =>
    sidesOf(state, cast)
      .map((side) => answerOfSide(state, asked, side))
      .filter((counted) => counted !== undefined),
  );

const awaited = memo<Side[]>();

/** A team that nobody has joined is not waited for, unless the host is answering for it. */
export function expectedOf(state: Quiz, cast: Cast): Side[] {
  if (!hasTeams(state)) return sidesOf(state, cast);
  return awaited(cast, [state.teamOf, state.teams, state.asked], () => {
    const manned = state.teamOf.filter((_, place) => cast.isHere(state.players[place] ?? ''));
    const taking = new Set([...manned, ...state.asked.flatMap(({ entered }) => entered.map(({ side }) => side))]);
    return sidesOf(state, cast).filter((side) => taking.has(side));
  });
}

export function allAnswered(state: Quiz, asked: Asked, cast: Cast): boolean {
  const expected = expectedOf(state, cast);
  return expected.length > 0 && expected.every((side) => answerOfSide(state, asked, side));
}
