import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import type { PigMusic } from './cues';
import { isUp, standing } from './everyone';
import { chanceOf, type Solution } from './solver';
import { isDuel, isFinished, takesTurns, type Everyone, type Pig, type Turns } from './state';
import { positionOf } from './turns';

// Pig has no secrets. What keeps these views small is that 500 phones get them.

const LEADERS_SHOWN = 8;

/** The turn score at which the music tightens. */
const TENSE_FROM = 15;

export const solutionFor = (state: Pig, cast: Cast): Solution | undefined =>
  isDuel(state) ? (cast.precomputed as Solution | undefined) : undefined;

/** The first seat's chance of winning. */
function oddsOf(state: Turns, cast: Cast): number | null {
  const solution = solutionFor(state, cast);
  if (!solution || !state.settings.odds) return null;
  const chance = chanceOf(solution, positionOf(state.totals, state.current, state.turnScore));
  return state.current === 0 ? chance : 1 - chance;
}

function turnsTable(state: Turns, cast: Cast) {
  const { settings, totals, current, ended } = state;
  const players = state.players.map((id, place) => ({
    id,
    name: cast.name(id),
    bot: cast.bot(id),
    total: totals[place] ?? 0,
  }));
  return { mode: 'turns' as const, goal: settings.goal, players, current, ended, odds: oddsOf(state, cast) };
}

/** Everyone who is here, best first. */
export function ranking({ players, totals }: Pig, cast: Cast): { id: PersonId; place: number; total: number }[] {
  const all = players.map((id, place) => ({ id, place, total: totals[place] ?? 0 }));
  return all.filter(({ id }) => cast.isHere(id)).sort((a, b) => b.total - a.total);
}

/** `ranked` has to start from the top. */
const rowsOf = (ranked: ReturnType<typeof ranking>, state: Everyone, cast: Cast) =>
  ranked.map(({ id, place, total }) => ({
    id,
    name: cast.name(id),
    total,
    rank: ranked.findIndex((one) => one.total === total) + 1,
    standing: isUp(state.stances[place]),
  }));

function everyoneTable(state: Everyone, cast: Cast) {
  const ranked = ranking(state, cast);
  return {
    mode: 'everyone' as const,
    round: state.round,
    rounds: state.settings.rounds,
    playing: ranked.length,
    standing: standing(state, cast).length,
    leaders: rowsOf(ranked.slice(0, LEADERS_SHOWN), state, cast),
    /** How many share the lead. */
    tied: ranked.filter(({ total }) => total === ranked[0]?.total).length,
    /** The same, but 0 until someone has scored. */
    winners: ranked.filter(({ total }) => total > 0 && total === ranked[0]?.total).length,
    clock: state.phase === 'rolling' ? state.clock : null,
    ended: state.phase === 'rolling' ? null : state.how,
  };
}

export function publicView(state: Pig, cast: Cast) {
  const { turnScore, dice, throws, settings } = state;
  const tense = turnScore >= TENSE_FROM && state.phase !== 'roundOver';
  const music: PigMusic | null = isFinished(state) ? null : tense ? 'tense' : 'easy';
  const table = takesTurns(state) ? turnsTable(state, cast) : everyoneTable(state, cast);
  return { music, over: isFinished(state), turnScore, dice, diceCount: settings.dice, throws, table };
}

export function seatView(state: Pig, id: PersonId, cast: Cast) {
  const place = state.players.indexOf(id);
  const total = state.totals[place] ?? 0;
  const stance = takesTurns(state) ? null : state.stances[place];
  // A rank that moved with every hold would send every phone its own message each time.
  const ranked = state.phase === 'roundOver' || isFinished(state);
  const rank = ranked
    ? 1 + state.players.filter((other, at) => (state.totals[at] ?? 0) > total && cast.isHere(other)).length
    : null;
  return { id, total, rank, satWith: typeof stance === 'number' ? stance : null };
}

export function operatorView(state: Pig, cast: Cast) {
  const up = state.phase === 'rolling' ? standing(state, cast) : [];
  const ids = up.map((place) => state.players[place] ?? '');
  return {
    settings: state.settings,
    typed: state.typed,
    standing: ids.map((id) => ({ id, name: cast.name(id) })),
    /** Everyone, best first, between rounds and at the end. */
    ranking: takesTurns(state) || state.phase === 'rolling' ? [] : rowsOf(ranking(state, cast), state, cast),
  };
}

export type PigView = ReturnType<typeof publicView>;
export type TurnsTable = ReturnType<typeof turnsTable>;
export type EveryoneTable = ReturnType<typeof everyoneTable>;
export type PigSeatView = ReturnType<typeof seatView>;
export type PigOperatorView = PigView & ReturnType<typeof operatorView>;
