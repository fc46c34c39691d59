import type { PersonId } from '../../engine/action';
import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import type { AudienceView, PlayerView } from '../../protocol';
import { sceneOn } from '../ceremony/scenes';
import { findPerson } from '../people/roster';
import { sayIn, type Person, type Room, type Site } from '../room';
import { followsOrder, isPlanned, nextRound, nextTitle, roundInPlay } from '../rounds/order';
import { jokerOf, jokerRounds } from '../scores/jokers';
import { heldBack } from '../scores/showing';
import { pointsOf, standingsOf } from '../scores/standings';
import { stageView } from '../stage/stage';
import { mayNameTeam, mayPickTeam } from '../teams/forming';
import { activeTeams, entrantOf, inTeams, labelOf, teamOf } from '../teams/teams';
import { faceOf, waitingFor } from './admission';
import { publicGame } from './game';
import { seatsOf, triedIn } from './seats';
import { memo } from '../../memo';
import type { Say } from '../../language/translator';

function roundView(room: Room): AudienceView['round'] {
  const round = roundInPlay(room);
  if (!round || !isPlanned(round)) return null;
  return { id: round.id, title: round.title, top: round.entrants.who === 'top' ? round.entrants.count : null };
}

/** The part that every phone shares. It leaves the roster out, so that one arrival does not go to every phone. */
export function audienceView(room: Room, site: Site, shared = publicGame(room, site)): AudienceView {
  const say = sayIn(room, site);
  return {
    language: room.language,
    featured: room.play?.game ?? nextRound(room, site).game,
    moment: room.moment,
    stageOnPhones: room.stageOnPhones,
    game: shared,
    teams: inTeams(room) ? activeTeams(room).map((team) => ({ id: team.id, name: say(labelOf(team)) })) : [],
    planned: followsOrder(room),
    next: nextTitle(room, say),
    round: roundView(room),
    ceremony: sceneOn(room)?.kind ?? null,
    jokerRounds: jokerRounds(room, site).map(({ id, title }) => ({ id, title })),
    photos: room.admission.photos,
    ...stageView(room),
  };
}

const indexes = memo<ReadonlyMap<string, PlayerView['standing']>>();

function revealedRows(room: Room) {
  const rows = standingsOf(room);
  const hidden = heldBack(room);
  return indexes(
    rows,
    [hidden],
    () => new Map(rows.slice(hidden).map(({ id, place, points }) => [id, { place, of: rows.length, points }])),
  );
}

function teamView(room: Room, person: Person | undefined, say: Say): PlayerView['team'] {
  const team = inTeams(room) && teamOf(room, person);
  return team ? { id: team.id, name: say(labelOf(team)), mayName: mayNameTeam(room, team) } : null;
}

/** Gives each phone's own part. What they have in common is worked out once. */
export function playerViews(room: Room, site: Site): (id: PersonId) => PlayerView {
  const { game, seatOf } = seatsOf(room, site);
  const [cast, state, tried] = [castOf(room, site), stateOf(room, site), triedIn(room)];
  const [rows, open] = [revealedRows(room), jokerRounds(room, site)];
  return (id) => {
    const [person, entrant, seat] = [findPerson(room, id), entrantOf(room, id), seatOf(id)];
    const own = room.play && (seat ? game.seatView(state, id, cast) : (game.audience?.view(state, id, cast) ?? null));
    return {
      id,
      name: person?.name ?? '',
      ...faceOf(person),
      ...(person && waitingFor(room, person)),
      bot: cast.bot(id),
      seat,
      points: pointsOf(room, id),
      standing: rows.get(entrant?.id ?? '') ?? null,
      team: teamView(room, person, cast.say),
      mayPickTeam: person !== undefined && mayPickTeam(room, person),
      joker: jokerOf(room, open, entrant?.joker),
      tried: tried(id),
      game: own,
    };
  };
}
