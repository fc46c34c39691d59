import type { PersonId } from '../../engine/action';
import { castOf } from '../../engine/cast';
import { isClipPaused } from '../../engine/clips';
import { stateOf } from '../../engine/state';
import { merged } from '../../objects';
import type { Billing, DisplayView } from '../../protocol';
import { gameOf, sayIn, type Room, type Site } from '../room';
import { unannounced } from '../ceremony/scenes';
import { historyOf } from '../rounds/history';
import { announced } from '../rounds/on-stage';
import {
  followsOrder,
  isPlanned,
  isPlayedOut,
  billedTitle,
  nextTitle,
  numberedRounds,
  roundInPlay,
} from '../rounds/order';
import type { Item } from '../rounds/state';
import { pagesOf } from '../scores/showing';
import { shownRounds, namedStandings } from '../scores/standings';
import { countdownOf, productionView } from '../stage/stage';
import { entrantName, entrantsOf, inTeams } from '../teams/teams';
import { ceremonyView } from './ceremony';
import { teamListings } from './evening';
import { publicGame } from './game';
import { addressOf, seatsOf } from './seats';
import type { Say } from '../../language/translator';
import { section } from './section';

/** Whose buzz the check plays. Seats come first and in order, so people hear the one that the game will give them. */
function checkVoice(room: Room, seated: PersonId[]): number | null {
  const latest = room.check?.at(-1);
  return latest ? [...new Set([...seated, ...room.people.map(({ id }) => id)])].indexOf(latest) : null;
}

function billingOf(room: Room, item: Item, say: Say): Billing {
  const [{ id, kind }, title] = [item, say(billedTitle(item))];
  if (item.kind !== 'round') return { id, kind, title, round: null };
  const { game, counts, multiplier, entrants } = item;
  const rounds = numberedRounds(room);
  const jokers =
    room.jokers && counts !== 'none'
      ? entrantsOf(room).flatMap((one) => (one.joker === id ? say(entrantName(room, one.id)) : []))
      : null;
  const number = rounds.findIndex((one) => one.id === id) + 1;
  const top = entrants.who === 'top' ? entrants.count : null;
  return { id, kind, title, round: { game, number, of: rounds.length, counts, multiplier, top, jokers } };
}

function eveningOn(room: Room, say: Say) {
  const { scoresShown, scoresAt, titleCardUntil: until, slide } = room;
  const [playing, next] = [roundInPlay(room), announced(room)];
  const round = playing && isPlanned(playing) ? billingOf(room, playing, say) : null;
  const rounds = () => shownRounds(room).map(({ title }) => title);
  return {
    scores: scoresShown ? namedStandings(room, say).slice(scoresAt.hidden) : null,
    standings: scoresShown ? { rounds: rounds(), pages: pagesOf(room), ...scoresAt } : null,
    teams: inTeams(room) ? teamListings(room, say) : [],
    planned: followsOrder(room),
    playedOut: isPlayedOut(room),
    next: nextTitle(room, say),
    round,
    titleCard: next ? { ...billingOf(room, next, say), until: null } : round && until ? { ...round, until } : null,
    slide,
  };
}

const aroundTheGame = section((room, site) => {
  const { game, seated, players } = seatsOf(room, site);
  const { effects, music } = room.preferences;
  const [hidden, say] = [unannounced(room), sayIn(room, site)];
  return {
    language: room.language,
    featured: game.id,
    title: say(game.title),
    invitation: room.codeHidden ? null : { code: room.code, address: addressOf(room, site) },
    locked: room.locked,
    muted: room.muted,
    sound: { effects: effects && !room.muted, music: music && !room.muted },
    players: hidden ? players.filter(({ id }) => id !== hidden) : players,
    ceremony: ceremonyView(room, site),
    ...eveningOn(room, say),
    check: room.check,
    checkVoice: checkVoice(room, seated),
    ...productionView(room),
  };
});

export function displayView(room: Room, site: Site, shared = publicGame(room, site)): DisplayView {
  const game = room.play && gameOf(room.play, site);
  const own = shared && game?.displayView?.(stateOf(room, site), castOf(room, site));
  const story = shared?.finished ? game?.story?.(stateOf(room, site), historyOf(room), castOf(room, site)) : undefined;
  return {
    revision: room.revision,
    ...aroundTheGame(room, site),
    countdown: countdownOf(room, site),
    clipPaused: isClipPaused(room, shared ?? room.slide),
    game: shared && merged(shared, { ...own, ...(story && { story }) }),
  };
}
