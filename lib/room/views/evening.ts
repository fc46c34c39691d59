import { memo } from '../../memo';
import type { EveningView, PlayedListing, TeamListing } from '../../protocol';
import { sayIn, type Room, type Site } from '../room';
import { castingOf } from '../rounds/entrants';
import { followsOrder, nextItem, nextRound, numberedRounds } from '../rounds/order';
import { shortageOf } from '../rounds/shortage';
import type { Played } from '../rounds/state';
import { jokerOf, jokerRounds } from '../scores/jokers';
import { placingsOf } from '../scores/points';
import { shownRounds, namedStandings } from '../scores/standings';
import { withoutTeam } from '../teams/forming';
import { activeTeams, entrantName, entrantsOf, inTeams, labelOf, membersOf } from '../teams/teams';
import type { Say } from '../../language/translator';
import { section } from './section';

/** Two running orders' worth would be more than any night has. */
const PLAYED_LISTED = 100;

export const teamListings = (room: Room, say: Say): TeamListing[] =>
  activeTeams(room).map((team) => ({ id: team.id, name: say(labelOf(team)), size: membersOf(room, team.id).length }));

function listingOf(room: Room, item: Played, say: Say): PlayedListing {
  const { id, kind, title, record } = item;
  const results = placingsOf(item).map(({ id, place, score, points, joker = false, money = null, sent }) => ({
    id,
    name: say(entrantName(room, id)),
    place,
    score,
    points,
    joker,
    money,
    sent: sent ? say(entrantName(room, sent)) : null,
  }));
  const round = item.kind === 'round' ? { game: item.game, counts: item.counts, multiplier: item.multiplier } : null;
  return {
    id,
    kind,
    title,
    round,
    results: record ? results : null,
    reported: Boolean(item.kept),
    prize: record?.prize ?? null,
  };
}

const warnings = memo<EveningView['shortages']>();

/** Going through every round's packs is too slow for each draw, so they are counted again only between rounds. */
const shortagesOf = (room: Room, site: Site) =>
  warnings(
    room.upcoming,
    [
      site.library.packs,
      room.language,
      room.lobby,
      ...(room.play ? [] : [room.asked, room.people, room.teams, room.teamRules, room.played]),
    ],
    () =>
      Object.fromEntries(
        room.upcoming.flatMap((item) => {
          const shortage = item.kind === 'round' && !item.skipped && shortageOf(room, site, item);
          return shortage ? [[item.id, shortage]] : [];
        }),
      ),
  );

function jokersOf(room: Room, site: Site): EveningView['jokers'] {
  if (!room.jokers) return null;
  const open = jokerRounds(room, site);
  const played = entrantsOf(room).flatMap(({ id, joker }) => {
    const held = jokerOf(room, open, joker);
    return held ? [[id, held] as const] : [];
  });
  return { open: open.map(({ id, title }) => ({ id, title })), played: Object.fromEntries(played) };
}

function currentOf({ play, played, slide, scoresShown, staging }: Room): string | null {
  const last = played.at(-1);
  const on = { round: false, slide: !!slide, standings: scoresShown, interval: staging.holding?.screen === 'interval' };
  return play?.item ?? (last && on[last.kind] ? last.id : null);
}

function progressOf(room: Room, site: Site): EveningView['progress'] {
  const rounds = numberedRounds(room);
  const id = room.play?.item ?? nextRound(room, site).id;
  const number = rounds.findIndex((round) => round.id === id) + 1;
  return number > 0 ? { number, of: rounds.length } : null;
}

export const eveningView = section((room, site): EveningView => {
  const say = sayIn(room, site);
  const next = room.play ? undefined : nextItem(room);
  const tie = next?.kind === 'round' ? castingOf(room, site, next).tie : null;
  return {
    played: room.played.slice(-PLAYED_LISTED).map((item) => listingOf(room, item, say)),
    teamless: withoutTeam(room).map(({ id }) => id),
    rounds: shownRounds(room).map(({ title }) => title),
    departed: room.people.flatMap(({ id, name, removed, forgotten }) => (removed && !forgotten ? { id, name } : [])),
    planned: followsOrder(room),
    current: currentOf(room),
    progress: progressOf(room, site),
    upcoming: room.upcoming,
    shortages: shortagesOf(room, site),
    tie: tie && { places: tie.places, between: tie.between.map((id) => ({ id, name: say(entrantName(room, id)) })) },
    inTeams: inTeams(room),
    joining: room.teamRules.joining,
    teams: teamListings(room, say),
    standings: namedStandings(room, say),
    jokers: jokersOf(room, site),
  };
});
