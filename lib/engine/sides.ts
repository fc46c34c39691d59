import { z } from 'zod';
import { asIssue } from '../params';
import { msg, type Words } from '../language/words';
import { isolated, tidyName } from '../room/people/names';
import { hasTeams, teamName } from '../room/teams/lineup';
import { MAX_TEAMS, type Lineup } from '../room/teams/state';
import type { PersonId } from './action';
import type { Cast } from './game';

// For games that are played alone or in teams.

/** Whoever scores as one: a place in `teams`, or with no teams a place in `players`. */
export type Side = number;

export const sideCount = ({ teams, players }: Lineup): number => teams.length || players.length;

/** Null until they have a team. */
export const sideOf = (lineup: Lineup, place: number): Side | null =>
  hasTeams(lineup) ? (lineup.teamOf[place] ?? null) : place;

/** Ready to go into a sentence. */
export const sideName = (lineup: Lineup, side: Side, cast: Cast): string =>
  hasTeams(lineup) ? isolated(cast.say(teamName(lineup, side))) : cast.name(lineup.players[side] ?? '');

/** The id of the team or the person, which is what a screen finds their face by. */
export const sideId = (lineup: Lineup, side: Side, cast: Cast): string =>
  hasTeams(lineup) ? cast.team(side) : (lineup.players[side] ?? '');

/** A team plays even with nobody in it, since a table needs no phone. */
export const isPlaying = (lineup: Lineup, side: Side, cast: Cast): boolean =>
  side < sideCount(lineup) && (hasTeams(lineup) || cast.isHere(lineup.players[side] ?? ''));

/** As a game's result names it. */
export const whoIs = (lineup: Lineup, side: Side): PersonId | Side =>
  hasTeams(lineup) ? side : (lineup.players[side] ?? '');

export function withArrivals<T extends Lineup>(lineup: T, { players, teamOf }: Lineup): T {
  return { ...lineup, players: [...lineup.players, ...players], teamOf: [...lineup.teamOf, ...teamOf] };
}

const savedName = z
  .string()
  .max(2000)
  .refine((typed) => tidyName(typed) === typed, asIssue(msg('That is no name for a team.')));

/** The fields of a saved game's line-up. `faultInLineup` checks them against each other. */
export const savedLineup = (person: z.ZodType<PersonId, string>, most: number) => ({
  players: z.array(person).max(most),
  teams: z.array(savedName.nullable()).max(MAX_TEAMS),
  teamOf: z.array(z.int().min(0).nullable()),
});

export const faultInLineup = ({ players, teams, teamOf }: Lineup): Words | false =>
  (teamOf.length !== players.length || teamOf.some((team) => team !== null && team >= teams.length)) &&
  msg('Someone is in a team that is not playing.');
