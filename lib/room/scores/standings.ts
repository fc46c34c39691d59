import { memo } from '../../memo';
import type { Score } from '../../protocol';
import { findPerson } from '../people/roster';
import type { Room } from '../room';
import type { PlayedRound } from '../rounds/state';
import type { EntrantId } from '../teams/state';
import { activeTeams, entrantName, inTeams } from '../teams/teams';
import { placingsOf, type Placing } from './points';
import { ranked, tidyPoints } from './ranking';
import type { Say } from '../../language/translator';

export const recordedRounds = ({ played }: Room): PlayedRound[] =>
  played.filter((item): item is PlayedRound => item.kind === 'round' && !!item.record);

const indexes = memo<ReadonlyMap<EntrantId, Placing>>();

/** A team's placing is also that of each of its members at the time. */
export const placingsById = (round: PlayedRound): ReadonlyMap<EntrantId, Placing> =>
  indexes(round, [], () => {
    const all = placingsOf(round);
    return new Map(all.flatMap((placing) => [placing.id, ...(placing.members ?? [])].map((id) => [id, placing])));
  });

// Every view names everyone's points, and a room can have played any number of rounds.
const totals = memo<ReadonlyMap<EntrantId, number>>();

const totalsOf = (room: Room) =>
  totals(room.played, [room.night.edits], () => {
    const sums = new Map(Object.entries(room.night.edits));
    for (const round of recordedRounds(room))
      for (const [id, { points }] of placingsById(round)) sums.set(id, tidyPoints((sums.get(id) ?? 0) + points));
    return sums;
  });

export const pointsOf = (room: Room, id: EntrantId): number => totalsOf(room).get(id) ?? 0;

/** No screen has room for more, and the export has them all. */
const ROUNDS_SHOWN = 12;

export const shownRounds = (room: Room): PlayedRound[] =>
  recordedRounds(room)
    .filter(({ counts }) => counts !== 'none')
    .slice(-ROUNDS_SHOWN);

type Row = Omit<Score, 'name'>;

function rowsOf(room: Room): Row[] {
  const scored = totalsOf(room);
  const recorded = recordedRounds(room).map(placingsById);
  const played = (id: EntrantId) => recorded.some((placings) => placings.has(id));
  // Whoever has a result keeps it, though they have gone home.
  const entrants = (inTeams(room) ? room.teams : room.people).filter(({ id, removed }) =>
    removed ? scored.has(id) && played(id) : scored.has(id) || inTeams(room),
  );
  if (!entrants.some(({ id }) => scored.has(id))) return [];
  const rounds = shownRounds(room).map(placingsById);
  const rows = entrants.map(({ id }) => {
    const own = rounds.map((placings) => placings.get(id));
    const joker = own.findIndex((placing) => placing?.joker);
    const row = { id, points: pointsOf(room, id) };
    return { ...row, rounds: own.map((placing) => placing?.points ?? null), ...(joker >= 0 && { joker }) };
  });
  return ranked(rows, ({ points }) => points);
}

const standings = memo<Row[]>();

/** The teams in an evening of teams, and otherwise everyone with points to their name. Empty until someone has some. */
export const standingsOf = (room: Room): Row[] =>
  standings(totalsOf(room), [room.people, room.teams, room.teamRules], () => rowsOf(room));

export const namedStandings = (room: Room, say: Say): Score[] =>
  standingsOf(room).map((row) => ({ ...row, name: say(entrantName(room, row.id)) }));

/** False for someone who has gone home, and for a team that has been taken away. */
export const isStillIn = (room: Room, id: EntrantId): boolean =>
  findPerson(room, id)?.removed === false || activeTeams(room).some((team) => team.id === id);
