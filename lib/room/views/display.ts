import type { PersonId } from '../../engine/action';
import { castOf } from '../../engine/cast';
import { isClipPaused } from '../../engine/clips';
import { stateOf } from '../../engine/state';
import type { Billing, DisplayView } from '../../protocol';
import type { Room, Site } from '../room';
import { unannounced } from '../ceremony/scenes';
import { historyOf } from '../rounds/history';
import { announced } from '../rounds/on-stage';
import { followsOrder, isPlanned, isPlayedOut, nextBilled, numberedRounds, roundInPlay } from '../rounds/order';
import type { Item } from '../rounds/state';
import { pagesOf } from '../scores/showing';
import { shownRounds, standingsOf } from '../scores/standings';
import { productionView } from '../stage/stage';
import { entrantName, entrantsOf, inTeams } from '../teams/teams';
import { ceremonyView } from './ceremony';
import { teamListings } from './evening';
import { publicGame } from './game';
import { addressOf, seatsOf } from './seats';

/** Whose buzz the check plays. Seats come first and in order, so people hear the one that the game will give them. */
function checkVoice(room: Room, seated: PersonId[]): number | null {
  const latest = room.check?.at(-1);
  return latest ? [...new Set([...seated, ...room.people.map(({ id }) => id)])].indexOf(latest) : null;
}

function billingOf(room: Room, item: Item): Billing {
  const { id, kind, title } = item;
  if (item.kind !== 'round') return { id, kind, title, round: null };
  const { game, counts, multiplier, entrants } = item;
  const rounds = numberedRounds(room);
  const jokers =
    room.jokers && counts !== 'none'
      ? entrantsOf(room).flatMap((one) => (one.joker === id ? entrantName(room, one.id) : []))
      : null;
  const number = rounds.findIndex((one) => one.id === id) + 1;
  const top = entrants.who === 'top' ? entrants.count : null;
  return { id, kind, title, round: { game, number, of: rounds.length, counts, multiplier, top, jokers } };
}

function eveningOn(room: Room) {
  const { scoresShown, scoresAt, titleCardUntil: until, slide } = room;
  const [playing, next] = [roundInPlay(room), announced(room)];
  const round = playing && isPlanned(playing) ? billingOf(room, playing) : null;
  const rounds = () => shownRounds(room).map(({ title }) => title);
  return {
    scores: scoresShown ? standingsOf(room).slice(scoresAt.hidden) : null,
    standings: scoresShown ? { rounds: rounds(), pages: pagesOf(room), ...scoresAt } : null,
    teams: inTeams(room) ? teamListings(room) : [],
    planned: followsOrder(room),
    playedOut: isPlayedOut(room),
    next: nextBilled(room)?.title ?? null,
    round,
    titleCard: next ? { ...billingOf(room, next), until: null } : round && until ? { ...round, until } : null,
    slide,
  };
}

export function displayView(room: Room, site: Site, shared = publicGame(room, site)): DisplayView {
  const { game, seated, players } = seatsOf(room, site);
  const { effects, music } = room.preferences;
  const hidden = unannounced(room);
  const story = shared?.finished ? game.story?.(stateOf(room, site), historyOf(room), castOf(room, site)) : undefined;
  return {
    revision: room.revision,
    language: room.language,
    featured: game.id,
    title: game.title,
    invitation: room.codeHidden ? null : { code: room.code, address: addressOf(room, site) },
    locked: room.locked,
    muted: room.muted,
    sound: { effects: effects && !room.muted, music: music && !room.muted },
    players: hidden ? players.filter(({ id }) => id !== hidden) : players,
    ceremony: ceremonyView(room, site),
    ...eveningOn(room),
    check: room.check,
    checkVoice: checkVoice(room, seated),
    clipPaused: isClipPaused(room, shared ?? room.slide),
    ...productionView(room, site),
    game: shared && {
      ...shared,
      ...game.displayView?.(stateOf(room, site), castOf(room, site)),
      ...(story && { story }),
    },
  };
}
