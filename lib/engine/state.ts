import { memo } from '../memo';
import { gameOf, sayIn, type Play, type Room, type Site } from '../room/room';
import type { Lineup } from '../room/teams/state';
import { adoptLineup, lineupOf } from '../room/teams/teams';
import { adoptSheets, sheetsOf, type WithSheets } from './sheets';
import { submittedIn } from './submissions';
import type { Say } from '../language/translator';

// A game's rules and views see one state. The room stores it without the teams, and without what phones have sent.

// A crowd's presses change the state, and seldom the teams.
const lineups = memo<Lineup>();

function lineupIn(room: Room, { state, teams, final }: Play, say: Say): Lineup {
  const { players } = state as Pick<Lineup, 'players'>;
  return lineups(players, [room.people, room.teams, teams, final, say], () =>
    lineupOf(room, teams, players, say, final?.teamOf),
  );
}

const wholes = memo<unknown>();

export function stateOf(room: Room, site: Site): unknown {
  const { play } = room;
  if (!play) return undefined;
  const { teams, sheets, submissions } = gameOf(play, site);
  if (!teams && !sheets && !submissions) return play.state;
  const lineup = teams && lineupIn(room, play, sayIn(room, site));
  return wholes(play, [lineup, sheets && room.sheets, submissions && room.submissions], () => {
    const stored = play.state as WithSheets;
    const filled = sheets ? { ...stored, sheets: sheetsOf(room, play, stored.players) } : stored;
    const lined = teams ? teams.fit({ ...filled, ...lineup }) : filled;
    const sent = submissions && submittedIn(room, play.turn);
    return sent?.size ? submissions?.merge(lined, sent) : lined;
  });
}

/** Stores what a rule made of the state `given`. What it did to the teams and the sheets goes to the room. */
export function withState(before: Room, play: Play, site: Site, given: unknown, state: unknown): Room {
  if (state === given) return before;
  const { teams, sheets } = gameOf(play, site);
  if (!teams && !sheets) return { ...before, play: { ...play, state } };
  const answered = sheets ? adoptSheets(before, play, given as WithSheets, state as WithSheets) : before;
  const { room, sides } = teams
    ? adoptLineup(answered, play.teams, given as Lineup, state as Lineup)
    : { room: answered, sides: play.teams };
  const { teams: _teams, teamOf: _teamOf, sheets: _sheets, ...own } = state as Record<string, unknown>;
  const stored = Object.entries(play.state ?? {});
  const same = stored.length === Object.keys(own).length && stored.every(([field, value]) => own[field] === value);
  return { ...room, play: same && sides === play.teams ? play : { ...play, teams: sides, state: own } };
}
