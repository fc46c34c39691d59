import { listOf, msg, type Words } from '../../language/words';
import type { Occasion } from '../../engine/action';
import type { Seating } from '../../engine/game';
import { openPlay } from '../../engine/playing';
import { notNow, Refusal } from '../../refusal';
import { isolated } from '../people/names';
import { sayIn, type Room, type Site } from '../room';
import type { EntrantId, TeamId } from '../teams/state';
import { activeTeams, entrantName, inTeams, lineupOf, resize } from '../teams/teams';
import { deckFor } from './deck';
import { castingOf, passedOver, withOpponent, type Casting, type Tie } from './entrants';
import { seatingFault } from './seating';
import type { Round } from './state';

const MOST_NAMED = 4;

function namesOf(room: Room, entrants: EntrantId[]): Words {
  const names = entrants.map((id) => isolated(entrantName(room, id)));
  return names.length > MOST_NAMED
    ? msg('{count, plural, one {# entrant} other {# entrants}}', { count: names.length })
    : listOf(names);
}

export function describePassedOver(room: Room, site: Site, round: Round): Words | null {
  const teams = passedOver(room, castingOf(room, site, round));
  if (teams.length === 0) return null;
  return msg(
    '{count, plural, other {{teams} would be passed over, with nobody to send. Add a player, and place them in the team.}}',
    { count: teams.length, teams: namesOf(room, teams) },
  );
}

function describeTie(room: Room, { places, between }: Tie): Words {
  return msg(
    '{names} are level for the last {places, plural, one {place} other {# places}}. Choose who goes through.',
    { names: namesOf(room, between), places },
  );
}

/** A round that can start, with the room as it then needs to be. `given` seats stand in for the round's own. */
export function checkStart(before: Room, site: Site, round: Round, given?: Seating) {
  const casting = { ...castingOf(before, site, round), ...(given && { seats: given }) };
  if (casting.tie) return notNow(describeTie(before, casting.tie));
  const { room, seats } = given ? { room: before, seats: given } : withOpponent(before, casting, sayIn(before, site));
  return seatingFault(room, casting.game, seats) || { room, casting: { ...casting, seats } };
}

/** The teams that are its sides. An option that asks for teams makes them, unless the host already has. */
function sidesFor(room: Room, { round, game, options, teams }: Casting): { room: Room; sides: TeamId[] } {
  const asked = game.teams?.wanted(options);
  const existing = activeTeams(room).map(({ id }) => id);
  const count = !game.teams ? 0 : (asked ?? (inTeams(room) || !round.unplanned ? existing.length : 0));
  if (count === 0) return { room, sides: [] };
  if (inTeams(room)) return { room, sides: teams ?? existing };
  const declared = !round.unplanned;
  return resize({ ...room, teamRules: { ...room.teamRules, declared } }, existing, count);
}

export function startRound(before: Room, site: Site, round: Round, occasion: Occasion, given?: Seating) {
  const checked = checkStart(before, site, round, given);
  if (checked instanceof Refusal) return checked;
  const { casting } = checked;
  const { game, seats, options, crowd } = casting;
  const { room, sides } = sidesFor(checked.room, casting);
  const lineup = lineupOf(room, sides, Object.values(seats).flat(), sayIn(room, site));
  const deck = deckFor(room, site, casting, occasion.random);
  const opening = { round, seats, teams: sides, crowd, limited: round.entrants.who !== 'everyone', deck, lineup };
  const lobby = { ...room.lobby, game: round.unplanned ? game.id : null };
  return openPlay({ ...room, lobby }, site, opening, occasion, (context) =>
    game.begin(seats, options, context, lineup),
  );
}
