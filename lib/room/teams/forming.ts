import { Refusal } from '../../refusal';
import { present } from '../people/roster';
import { sayIn, type Person, type Room, type Site } from '../room';
import { deal, named, teamless } from './lineup';
import type { Lineup, Team, TeamId } from './state';
import { activeTeams, adoptLineup, inTeams, lineupOf, teamOf } from './teams';
import type { Say } from '../../language/translator';

/** A bot that plays for nobody belongs to no team. */
const joinsTeams = ({ bot, phone }: Person) => !bot || phone !== null;

/** Changes the room's teams by a rule of the line-up. A team that is added joins the round in hand, if all teams play it. */
export function reform<Outcome extends Lineup | Refusal>(
  before: Room,
  say: Say,
  rule: (lineup: Lineup) => Outcome,
): Room | Extract<Outcome, Refusal> {
  const had = activeTeams(before).map(({ id }) => id);
  const players = present(before).flatMap((person) => (joinsTeams(person) ? person.id : []));
  const given = lineupOf(before, had, players, say);
  const next = rule(given);
  if (next instanceof Refusal) return next as Extract<Outcome, Refusal>;
  const { room, sides } = adoptLineup(before, had, given, next);
  const { play } = room;
  const added = sides.slice(had.length);
  const joins = play && play.teams.length > 0 && !play.limited && !play.final && added.length > 0;
  return joins ? { ...room, play: { ...play, teams: [...play.teams, ...added] } } : room;
}

export function renameTeam(room: Room, team: TeamId, name: string, say: Say): Room | Refusal {
  const place = activeTeams(room).findIndex(({ id }) => id === team);
  return reform(room, say, (lineup) => named(lineup, place, name, say));
}

export const withoutTeam = (room: Room): Person[] =>
  inTeams(room) ? present(room).filter((person) => joinsTeams(person) && !teamOf(room, person)) : [];

export function dealArrivals(room: Room, site: Site): Room {
  if (room.teamRules.joining !== 'dealt' || withoutTeam(room).length === 0) return room;
  const isHere = () => true;
  return reform(room, sayIn(room, site), (lineup) => deal(lineup, teamless(lineup, isHere), isHere));
}

const hasBegun = ({ play, played }: Room) => play !== null || played.some(({ record }) => record);

/** Once the evening has begun, nobody can desert to the leaders. */
export const mayPickTeam = (room: Room, person: Person): boolean =>
  inTeams(room) && room.teamRules.joining === 'chosen' && (!teamOf(room, person) || !hasBegun(room));

export type Picking = 'anyone' | 'teamless' | 'nobody';

/** Whom a game with a line-up of its own may let pick a team. */
export function pickingIn(room: Room): Picking {
  if (!inTeams(room)) return 'anyone';
  if (room.teamRules.joining !== 'chosen') return 'nobody';
  return room.played.some(({ record }) => record) ? 'teamless' : 'anyone';
}

/** The first name stands, so that team-mates cannot fight over it on the display. */
export const mayNameTeam = (room: Room, team: Team): boolean => inTeams(room) && team.name === null && !room.play;
