import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import { diff } from '../../patch';
import { findPerson } from '../people/roster';
import { gameOf, type Final, type Play, type Room, type Site } from '../room';
import { changePlayed, roundInPlay } from '../rounds/order';
import { findTeam } from '../teams/teams';
import { meritOf } from './points';
import type { Result, RoundRecord } from './state';
import type { PersonId } from '../../engine/action';
import { bestOf, type Highlight } from '../ceremony/state';
import { historyOf } from '../rounds/history';
import type { EntrantId } from '../teams/state';

/** A team gets its best member's result. Someone in no team keeps theirs only if they were given a seat of their own. */
function byTeam(results: Result[], { teamOf }: Final, crowd: boolean): Result[] {
  const best = new Map<string, Result>();
  for (const result of results.toSorted((a, b) => meritOf(b) - meritOf(a))) {
    const team = teamOf[result.id];
    if (team ? !best.has(team) : !crowd)
      best.set(team ?? result.id, team ? { ...result, id: team, sent: result.id } : result);
  }
  return [...best.values()];
}

const entrantIn = ({ teams }: Play, who: PersonId | number): EntrantId =>
  typeof who === 'number' ? (teams[who] ?? '') : who;

function highlightsIn(room: Room, site: Site, play: Play): Highlight[] {
  const offered = gameOf(play, site).ceremony?.highlights(stateOf(room, site), historyOf(room), castOf(room, site));
  return bestOf(offered ?? []).map((one) => ({ ...one, who: entrantIn(play, one.who) }));
}

function recordOf(room: Room, site: Site, play: Play, final: Final): RoundRecord {
  const { finishers, prize } = gameOf(play, site).scoring.result(stateOf(room, site), castOf(room, site));
  const own = finishers.map(({ who, ...result }) => ({ ...result, id: entrantIn(play, who) }));
  const results = (final.inTeams && play.teams.length === 0 ? byTeam(own, final, play.crowd) : own).map(
    (result): Result => {
      const team = findTeam(room, result.id);
      const joker = (team ?? findPerson(room, result.id))?.joker === play.item;
      const members = team && Object.keys(final.teamOf).filter((id) => final.teamOf[id] === team.id);
      return { ...result, ...(members && { members }), ...(joker && { joker }) };
    },
  );
  return { results, ...(prize && { prize }) };
}

/** Makes the round's record agree with its game, so that it counts once however it is undone, redone or corrected. */
export function keepRecord(room: Room, site: Site): Room {
  const { play, night } = room;
  const round = roundInPlay(room);
  if (!play || !round) return room;
  const record = play.final && play.final.at > night.clearedAt ? recordOf(room, site, play, play.final) : null;
  const kept = gameOf(play, site).review ? { kept: play.final && play } : {};
  const highlights = record ? highlightsIn(room, site, play) : [];
  const noted = diff(round.highlights ?? [], highlights) && { highlights };
  const same = !noted && !diff(round.record ?? null, record) && !diff(round.kept ?? null, kept.kept ?? null);
  return same ? room : changePlayed(room, round.id, { record, ...kept, ...noted });
}
