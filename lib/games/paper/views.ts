import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { sideId, sideName } from '../../engine/sides';
import { memo } from '../../memo';
import { hasTeams } from '../../room/teams/lineup';
import { missingIn, rankingOf, rowsOf, winnersOf } from './grid';
import type { Paper, PaperMusic } from './state';

const LEADERS_SHOWN = 16;

/** No mark changes it until the result, so typing makes no sound in the room and sends nothing to phones. */
export function publicView(state: Paper, cast: Cast) {
  const { phase, settings } = state;
  const music: PaperMusic | null = phase === 'marking' ? 'marking' : null;
  return {
    music,
    scene: phase,
    inTeams: hasTeams(state),
    sides: rowsOf(state, cast).length,
    /** Full marks, if a cell has a limit. */
    outOf: settings.most === null ? null : settings.most * settings.columns,
    /** How many share the win. */
    winners: phase === 'over' ? winnersOf(state, cast).length : 0,
  };
}

export function displayView(state: Paper, cast: Cast) {
  const leaders = state.phase === 'over' ? rankingOf(state, cast).slice(0, LEADERS_SHOWN) : [];
  return {
    /** How many sheets have all their marks. */
    marked: rowsOf(state, cast).filter(({ marks }) => !marks.includes(null)).length,
    leaders: leaders.map(({ side, place, total }) => ({
      side,
      place,
      total,
      face: sideId(state, side, cast),
      name: sideName(state, side, cast),
    })),
  };
}

// Each of 500 phones asks for its view after every change.
const results = memo<ReadonlyMap<number | null, { total: number; place: number }>>();

const resultsOf = (state: Paper, cast: Cast) =>
  results(
    cast,
    [state],
    () => new Map(rankingOf(state, cast).map(({ side, total, place }) => [side, { total, place }])),
  );

export function seatView(state: Paper, id: PersonId, cast: Cast) {
  const place = state.players.indexOf(id);
  const side = hasTeams(state) ? (state.teamOf[place] ?? null) : place;
  return {
    /** Null until they have a team. */
    side,
    result: state.phase === 'over' ? (resultsOf(state, cast).get(side) ?? null) : null,
  };
}

export function operatorView(state: Paper, cast: Cast) {
  return {
    settings: state.settings,
    missing: missingIn(state, cast),
    rows: rowsOf(state, cast).map((row) => ({ ...row, name: sideName(state, row.side, cast) })),
  };
}

export type PaperView = ReturnType<typeof publicView>;
export type PaperDisplayView = PaperView & ReturnType<typeof displayView>;
export type PaperSeatView = ReturnType<typeof seatView>;
export type PaperOperatorView = PaperView & ReturnType<typeof operatorView>;
