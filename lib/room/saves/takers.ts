import { msg } from '../../language/words';
import type { SavedSeat } from '../../protocol';
import { Refusal } from '../../refusal';
import type { PersonId } from '../../engine/action';
import { nameKey } from '../people/names';
import type { Room } from '../room';
import { addPerson, changePerson, findPerson, nobody, unusedName } from '../people/roster';
import { teamName } from '../teams/lineup';
import type { Lineup, Team, TeamId } from '../teams/state';
import { activeTeams, addTeam, changeTeam, inTeams, labelOf } from '../teams/teams';
import type { Say } from '../../language/translator';

/** Who takes each saved seat. Null brings in a new player under the saved name. */
export type Takers = Record<string, PersonId | null>;

type Named = Omit<SavedSeat, 'taker'>;

/** Namesakes get their seats back. The other people's seats go to whoever else is here, in the order they joined. */
export function proposeTakers(here: readonly Named[], people: Named[], chosen: Takers = {}): SavedSeat[] {
  const taken = new Set(Object.values(chosen));
  const free = new Map(
    here.flatMap((person) => (taken.has(person.id) ? [] : [[nameKey(person.name), person] as const])),
  );
  const matched = people.map((seat) => {
    if (Object.hasOwn(chosen, seat.id)) return chosen[seat.id];
    const namesake = free.get(nameKey(seat.name));
    free.delete(nameKey(seat.name));
    return namesake?.id;
  });
  const waiting = [...free.values()].filter(({ bot }) => !bot);
  return people.map((seat, place) => {
    const match = matched[place];
    return { ...seat, taker: match !== undefined || seat.bot ? (match ?? null) : (waiting.shift()?.id ?? null) };
  });
}

/**
 * Whether someone whom a bot has since relieved plays this seat themselves, as when it was saved. Any other bot that
 * takes a person's seat was picked to play for them, and stays a bot.
 */
export const returnsTo = (seat: Named, { id, name, bot, hasPhone }: Named & { hasPhone: boolean }): boolean =>
  !seat.bot && bot !== null && (hasPhone || (id === seat.id && name === seat.name));

/** Adds whoever is needed to the roster, and gives the room's id for each of the file's. */
export function seatTakers(start: Room, seats: SavedSeat[]): { room: Room; takers: Map<string, PersonId> } | Refusal {
  let room = start;
  const takers = new Map<string, PersonId>();
  for (const seat of seats) {
    const { id, name, bot, taker } = seat;
    if (taker !== null && findPerson(start, taker)?.removed !== false) return nobody(taker);
    const person = findPerson(room, taker ?? '');
    const relieved = person && returnsTo(seat, { ...person, hasPhone: person.phone !== null });
    const next =
      taker === null
        ? addPerson(room, unusedName(room, name), null, bot)
        : relieved
          ? changePerson(room, taker, { bot: null })
          : room;
    if (next instanceof Refusal) return next;
    room = next;
    takers.set(id, taker ?? room.people.at(-1)?.id ?? '');
  }
  return new Set(takers.values()).size < takers.size
    ? new Refusal('bad-params', msg('Nobody can hold two seats.'))
    : { room, takers };
}

/** The room's team for each of a saved game's: its namesake, or a new one. Others go, unless the evening is theirs. */
export function teamsFor(start: Room, saved: Lineup, say: Say): { room: Room; sides: TeamId[] } {
  const keys = saved.teams.map((_, team) => nameKey(say(teamName(saved, team))));
  const labelKey = (team: Team) => nameKey(say(labelOf(team)));
  const others =
    keys.length > 0 && !inTeams(start) ? activeTeams(start).filter((team) => !keys.includes(labelKey(team))) : [];
  let room = others.reduce((now, { id }) => changeTeam(now, id, { removed: true }), start);
  const sides = keys.map((key) => {
    const namesake = activeTeams(start).find((team) => labelKey(team) === key);
    if (!namesake) room = addTeam(room);
    return (namesake ?? room.teams.at(-1))?.id ?? '';
  });
  return { room, sides };
}
