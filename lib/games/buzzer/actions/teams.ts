import { z } from 'zod';
import { msg } from '../../../language/words';
import type { Cast } from '../../../engine/game';
import type { Side } from '../../../engine/sides';
import { shuffled } from '../../../random';
import { notNow, Refusal } from '../../../refusal';
import { nobody } from '../../../room/people/roster';
import { noSuchSide, personSchema, placeOf, sideSchema } from '../sides';
import { buzzerAction, type Buzzer, type Match } from '../state';
import { withTeams } from '../teams';
import { dealAfresh, hasTeams, named, teamCount } from '../../../room/teams/lineup';

const alone = (state: Match) => !hasTeams(state) && notNow(msg('Everyone is playing alone.'));

const typedName = z.string().max(2000);

/** Once the questions begin, nobody can desert to the leaders or slip a lockout. */
export const mayChoose = (state: Buzzer, place: number, cast: Cast): boolean =>
  hasTeams(state) &&
  cast.mayPickTeam(state.players[place] ?? '') &&
  state.settings.joining === 'chosen' &&
  (state.phase === 'lineUp' || state.teamOf[place] === null);

/** The first name stands, so that team-mates cannot fight over it on the display. */
export const mayName = (state: Buzzer, team: Side | null): team is Side =>
  team !== null && state.phase === 'lineUp' && state.settings.joining === 'chosen' && state.teams[team] === null;

const fromAPhone = { roles: ['player' as const], minor: () => true, blocked: alone };

export const teamActions = [
  buzzerAction({
    ...fromAPhone,
    id: 'buzzer.joinTeam',
    label: msg('Join a team'),
    scenes: ['lineUp', 'reading', 'open', 'answering', 'revealed'],
    params: z.strictObject({ team: sideSchema }),
    rejects: (state, { team }, _, cast) => noSuchSide(state, team, cast),
    run(state, { team }, { actor, cast }) {
      const place = placeOf(state, actor);
      if (place instanceof Refusal) return place;
      if (!mayChoose(state, place, cast)) return notNow(msg('Only the host can move you now.'));
      return { ...state, teamOf: state.teamOf.with(place, team) };
    },
  }),
  buzzerAction({
    ...fromAPhone,
    id: 'buzzer.nameTeam',
    label: msg('Name your team'),
    scenes: ['lineUp'],
    params: z.strictObject({ name: typedName }),
    run(state, { name }, { actor, cast }) {
      const place = placeOf(state, actor);
      if (place instanceof Refusal) return place;
      const team = state.teamOf[place] ?? null;
      if (team === null) return notNow(msg('Pick a team first.'));
      return mayName(state, team)
        ? named(state, team, name, cast.say)
        : notNow(msg('Only the host can rename your team now.'));
    },
  }),
  buzzerAction({
    id: 'buzzer.renameTeam',
    label: msg('Rename a team'),
    params: z.strictObject({ team: sideSchema, name: typedName }),
    blocked: alone,
    rejects: (state, { team }, _, cast) => noSuchSide(state, team, cast),
    run: (state, { team, name }, { cast }) => named(state, team, name, cast.say),
  }),
  buzzerAction({
    id: 'buzzer.movePlayer',
    label: msg('Move someone to a team'),
    params: z.strictObject({ player: personSchema, team: sideSchema }),
    blocked: alone,
    rejects: (state, { player, team }, _, cast) =>
      state.players.includes(player) ? noSuchSide(state, team, cast) : nobody(player),
    run: (state, { player, team }) => ({ ...state, teamOf: state.teamOf.with(state.players.indexOf(player), team) }),
  }),
  buzzerAction({
    id: 'buzzer.setTeams',
    label: msg('Change the number of teams'),
    params: z.strictObject({ teams: teamCount }),
    rejects: (state, { teams }) =>
      state.phase !== 'lineUp' &&
      (!hasTeams(state) || teams < state.teams.length) &&
      notNow(msg('Once the questions begin, teams can only be added to a game of teams.')),
    run: (state, { teams }, { cast }) => withTeams(state, teams, cast.isHere),
  }),
  buzzerAction({
    id: 'buzzer.shuffle',
    label: msg('Deal everyone into even teams'),
    scenes: ['lineUp'],
    keys: ['t'],
    blocked: alone,
    run: (state, _, { cast, random }) => dealAfresh<Buzzer>(state, (places) => shuffled(places, random), cast.isHere),
  }),
];
