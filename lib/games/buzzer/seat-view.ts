import type { Instant } from '../../timing/time';
import { memo } from '../../memo';
import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { sideOf, type Side } from '../../engine/sides';
import { mayChoose, mayName } from './actions/teams';
import { floorOf, lockoutEnd } from './race';
import { standings } from './sides';
import type { Asking, Buzzer } from './state';
import { hasTeams, teamName } from '../../room/teams/lineup';

// Each of 500 phones asks for its view after every change, so what they look up is worked out once.

function indexOf(state: Buzzer, cast: Cast) {
  const asked = 'race' in state ? state : null;
  const settled = state.phase === 'revealed' || state.phase === 'over';
  return {
    places: new Map(state.players.map((id, place) => [id, place])),
    teams: state.teams.map((_, team) => cast.say(teamName(state, team))),
    // A rank that moved with every penalty would send every phone its own message each time.
    ranks: new Map(settled ? standings(state, cast).map(({ side, rank }) => [side, rank]) : []),
    floor: asked && floorOf(asked),
    order: new Map(asked?.race.order.map(({ side, at }, before) => [side, { at, place: before + 1 }])),
    pending: new Set(asked?.race.pending.map(({ side }) => side)),
    early: new Set(asked?.race.early),
    hammered: new Map(asked?.race.hammered.map((press) => [press.by, press])),
    out: new Set(asked?.out),
  };
}

type Index = ReturnType<typeof indexOf>;

/** By cast too, which is new for each roster: removing someone changes the ranks and not the state. */
const indexes = memo<Index>();

const indexFor = (state: Buzzer, cast: Cast): Index => indexes(cast, [state], () => indexOf(state, cast));

export type Buzz =
  | { is: 'ready' | 'pending' | 'out' }
  /** `until` is null while the buzzers are closed. */
  | { is: 'early'; until: Instant | null }
  | { is: 'answering' | 'queued'; place: number; gap: number };

function buzzOf(state: Asking, side: Side, place: number, index: Index): Buzz {
  if (index.out.has(side)) return { is: 'out' };
  const placed = index.order.get(side);
  if (placed) {
    const gap = Math.round(placed.at - (state.race.order[0]?.at ?? placed.at));
    return { is: index.floor?.side === side ? 'answering' : 'queued', place: placed.place, gap };
  }
  if (index.pending.has(side)) return { is: 'pending' };
  if (!index.early.has(side)) return { is: 'ready' };
  return { is: 'early', until: state.race.openedAt === null ? null : lockoutEnd(state, index.hammered.get(place)) };
}

export function seatView(state: Buzzer, id: PersonId, cast: Cast) {
  const index = indexFor(state, cast);
  const place = index.places.get(id) ?? -1;
  const side = sideOf(state, place);
  return {
    /** Null until they have a team. */
    side,
    team: hasTeams(state) && side !== null ? cast.say(teamName(state, side)) : null,
    /** The teams, while they may pick one. */
    choices: mayChoose(state, place, cast) ? index.teams : null,
    mayName: mayName(state, side),
    score: state.scores[side ?? -1] ?? 0,
    rank: index.ranks.get(side ?? -1) ?? null,
    buzz: state.phase === 'asking' && side !== null ? buzzOf(state, side, place, index) : null,
  };
}

export type BuzzerSeatView = ReturnType<typeof seatView>;
