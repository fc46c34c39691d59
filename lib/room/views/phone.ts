import type { PersonId } from '../../engine/action';
import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import type { AudienceView, PlayerView } from '../../protocol';
import { sceneOn } from '../ceremony/scenes';
import { findPerson } from '../people/roster';
import { gameOf, sayIn, type Person, type Room, type Site } from '../room';
import { followsOrder, isPlanned, nextRound, nextTitle, roundInPlay } from '../rounds/order';
import { jokerOf, jokerRounds } from '../scores/jokers';
import { heldBack } from '../scores/showing';
import { pointsOf, standingsOf } from '../scores/standings';
import { stageView } from '../stage/stage';
import { mayNameTeam, mayPickTeam } from '../teams/forming';
import { activeTeams, entrantOf, inTeams, labelOf, teamOf } from '../teams/teams';
import { faceOf, waitingByOwner, waitingFor } from './admission';
import { publicGame } from './game';
import { seatsOf, triedIn } from './seats';
import { section } from './section';
import type { Say } from '../../language/translator';

function roundView(room: Room): AudienceView['round'] {
  const round = roundInPlay(room);
  if (!round || !isPlanned(round)) return null;
  return { id: round.id, title: round.title, top: round.entrants.who === 'top' ? round.entrants.count : null };
}

const aroundTheGame = section((room, site) => {
  const say = sayIn(room, site);
  return {
    language: room.language,
    featured: room.play?.game ?? nextRound(room, site).game,

    stageOnPhones: room.stageOnPhones,

    teams: inTeams(room) ? activeTeams(room).map((team) => ({ id: team.id, name: say(labelOf(team)) })) : [],
    planned: followsOrder(room),
    next: nextTitle(room, say),
    round: roundView(room),
    ceremony: sceneOn(room)?.kind ?? null,
    jokerRounds: jokerRounds(room, site).map(({ id, title }) => ({ id, title })),
    photos: room.admission.photos,
    ...stageView(room),
  };
});

/** The part that every phone shares. It leaves the roster out, so that one arrival does not go to every phone. */
export const audienceView = (room: Room, site: Site, game = publicGame(room, site)): AudienceView => ({
  moment: room.moment,
  game,
  ...aroundTheGame(room, site),
});

function teamView(room: Room, person: Person | undefined, say: Say): PlayerView['team'] {
  const team = inTeams(room) && teamOf(room, person);
  return team ? { id: team.id, name: say(labelOf(team)), mayName: mayNameTeam(room, team) } : null;
}

/** Gives each phone's own part while its game has nothing to add. Each is built when it is first asked for. */
const outsideTheGame = section((room, site) => {
  const { seatOf } = seatsOf(room, site);
  const [tried, open, waiting] = [triedIn(room), jokerRounds(room, site), waitingByOwner(room)];
  const rows = standingsOf(room);
  const revealed = new Map(
    rows.slice(heldBack(room)).map(({ id, place, points }) => [id, { place, of: rows.length, points }]),
  );
  const views = new Map<PersonId, PlayerView>();

  function viewOf(id: PersonId): PlayerView {
    const [person, entrant] = [findPerson(room, id), entrantOf(room, id)];
    const view = {
      id,
      name: person?.name ?? '',
      ...faceOf(person),
      ...(person && waitingFor(waiting, person)),
      bot: person?.bot ?? null,
      seat: seatOf(id),
      points: pointsOf(room, id),
      standing: revealed.get(entrant?.id ?? '') ?? null,
      team: teamView(room, person, sayIn(room, site)),
      mayPickTeam: person !== undefined && mayPickTeam(room, person),
      joker: jokerOf(room, open, entrant?.joker),
      tried: tried(id),
      game: null,
    };
    views.set(id, view);
    return view;
  }
  return (id: PersonId) => views.get(id) ?? viewOf(id);
});

/** Gives each phone's own part. */
export function playerViews(room: Room, site: Site): (id: PersonId) => PlayerView {
  const outside = outsideTheGame(room, site);
  if (!room.play) return outside;
  const [game, cast, state] = [gameOf(room.play, site), castOf(room, site), stateOf(room, site)];
  return (id) => {
    const view = outside(id);
    const own = view.seat ? game.seatView(state, id, cast) : game.audience?.view(state, id, cast);
    return own ? { ...view, game: own } : view;
  };
}
