import { z } from 'zod';
import { msg } from '../../language/words';
import type { Actor } from '../../engine/action';
import { shuffled } from '../../random';
import { notNow, Refusal } from '../../refusal';
import { personId, roomAction, someOf, typedName } from '../define-action';
import { changePerson, findPerson, nobody } from '../people/roster';
import { sayIn, type Room } from '../room';
import { dealAfresh, resized, teamCount } from './lineup';
import { mayNameTeam, mayPickTeam, reform, renameTeam } from './forming';
import { JOININGS, type TeamId } from './state';
import { activeTeams, changeTeam, teamOf } from './teams';
import { placingsById, recordedRounds } from '../scores/standings';

const teamId = z.string().max(20);

const noTeams = (room: Room) => activeTeams(room).length === 0 && notNow(msg('This room has no teams.'));

const noSuchTeam = (room: Room, team: TeamId) =>
  !activeTeams(room).some(({ id }) => id === team) &&
  new Refusal('bad-params', msg('There is no team "{team}".', { team }));

const midRound = ({ play }: Room) =>
  play !== null &&
  play.teams.length > 0 &&
  !play.final &&
  notNow(msg('A team cannot be taken away until its round is over.'));

const senderOf = (room: Room, actor: Actor) => findPerson(room, actor.role === 'player' ? actor.id : '');

/** A room that goes back to teams gets those that have results, and not strangers under the same names. */
function withOldTeams(room: Room, count: number): Room {
  if (activeTeams(room).length > 0) return room;
  const scored = room.teams.filter(({ id }) => recordedRounds(room).some((round) => placingsById(round).has(id)));
  const latest = new Map(scored.flatMap(({ id, number }) => (number <= count ? [[number, id]] : [])));
  return [...latest.values()].reduce((now, id) => changeTeam(now, id, { removed: false }), room);
}

const fromAPhone = { roles: ['player' as const], minor: () => true, blocked: noTeams };

export const teamActions = [
  roomAction({
    id: 'room.setTeams',
    label: msg('Play the evening in teams, or alone'),
    params: someOf({ count: teamCount, joining: z.enum(JOININGS) }),
    rejects: (room, { count = Infinity }) => count < activeTeams(room).length && midRound(room),
    run(before, { count = activeTeams(before).length, joining = before.teamRules.joining }, { site }) {
      const room = { ...before, teamRules: { declared: true, joining } };
      return count > 0
        ? reform(withOldTeams(room, count), sayIn(room, site), (lineup) => resized(lineup, count))
        : activeTeams(room).reduce((now, { id }) => changeTeam(now, id, { removed: true }), room);
    },
  }),
  roomAction({
    id: 'room.removeTeam',
    label: msg('Take a team away'),
    params: z.strictObject({ team: teamId }),
    blocked: (room) => noTeams(room) || midRound(room),
    rejects: (room, { team }) => noSuchTeam(room, team),
    run: (room, { team }) => changeTeam(room, team, { removed: true }),
  }),
  roomAction({
    id: 'room.renameTeam',
    label: msg('Rename one of the room’s teams'),
    params: z.strictObject({ team: teamId, name: typedName }),
    blocked: noTeams,
    rejects: (room, { team }) => noSuchTeam(room, team),
    run: (room, { team, name }, { site }) => renameTeam(room, team, name, sayIn(room, site)),
  }),
  roomAction({
    id: 'room.placePlayer',
    label: msg('Put someone in a team, or in none'),
    params: z.strictObject({ player: personId, team: teamId.nullable() }),
    blocked: noTeams,
    rejects: (room, { player, team }) =>
      findPerson(room, player)?.removed === false ? team !== null && noSuchTeam(room, team) : nobody(player),
    run: (room, { player, team }) => changePerson(room, player, { team }),
  }),
  roomAction({
    id: 'room.dealTeams',
    label: msg('Deal everyone into even teams'),
    blocked: noTeams,
    run: (room, _, { random, site }) =>
      reform(room, sayIn(room, site), (lineup) =>
        dealAfresh(
          lineup,
          (places) => shuffled(places, random),
          () => true,
        ),
      ),
  }),
  roomAction({
    ...fromAPhone,
    id: 'room.joinTeam',
    label: msg('Pick a team'),
    params: z.strictObject({ team: teamId }),
    rejects: (room, { team }) => noSuchTeam(room, team),
    run(room, { team }, { actor }) {
      const person = senderOf(room, actor);
      return person && mayPickTeam(room, person)
        ? changePerson(room, person.id, { team })
        : notNow(msg('Only the host can move you now.'));
    },
  }),
  roomAction({
    ...fromAPhone,
    id: 'room.nameTeam',
    label: msg('Give your team its name'),
    params: z.strictObject({ name: typedName }),
    run(room, { name }, { actor, site }) {
      const team = teamOf(room, senderOf(room, actor));
      if (!team) return notNow(msg('Pick a team first.'));
      return mayNameTeam(room, team)
        ? renameTeam(room, team.id, name, sayIn(room, site))
        : notNow(msg('Only the host can rename your team now.'));
    },
  }),
];
