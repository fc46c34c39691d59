import { memo } from '../../memo';
import type { AudienceView, DisplayView, GameView, OperatorView, PlayerView, Presence } from '../../protocol';
import { countOf } from '../../words';
import type { PersonId } from '../../engine/action';
import { availableActions } from '../../engine/available';
import { botsHaveTheMove } from '../../engine/bots';
import { castOf } from '../../engine/cast';
import { historyOf } from '../rounds/history';
import { isolated } from '../people/names';
import { pointsOf, scoreboard } from '../scores/night';
import { gameOf, sceneOf, type Room, type Site } from '../room';
import { findPerson, listed, present } from '../people/roster';
import { nextGame, plannedSeats, playersWanted, roleOf, seatingFault } from '../rounds/seating';
import { coverHint, productionView, stageView } from '../stage/stage';
import { questionsView } from './questions';

// Every view is built field by field. Nothing of a room reaches a screen unless it is named here.
// Whoever builds several views of one room can pass each the same `shared`.

export function publicGame(room: Room, site: Site): GameView | null {
  if (!room.play) return null;
  const game = gameOf(room.play, site);
  return {
    id: game.id,
    finished: game.finished(room.play.state),
    ...game.publicView(room.play.state, castOf(room, site)),
  };
}

function takeSeats(room: Room, site: Site) {
  const game = room.play ? gameOf(room.play, site) : nextGame(room, site);
  const seats = room.play?.seats ?? plannedSeats(room, game);
  const held = game.seats.flatMap(({ id, label }) =>
    (seats[id] ?? []).map((holder, place) => [holder, { id, label, place }] as const),
  );
  const holders = new Map(held);
  const seatOf = (id: PersonId) => holders.get(id) ?? null;
  const players = present(room).map(({ id, name, bot }) => ({ id, name, bot, seat: seatOf(id) }));
  return { game, seatOf, seated: [...holders.keys()], players };
}

// Few moves change it, and a display is not kept waiting while 500 names are listed and compared again.
const seatings = memo<ReturnType<typeof takeSeats>>();

/** Who is playing, or in the lobby who is about to. */
const seatsOf = (room: Room, site: Site) =>
  seatings(room.people, [room.play?.seats, room.play?.game, room.lobby, site.games], () => takeSeats(room, site));

function triedIn({ check }: Room): (id: PersonId) => boolean | null {
  const tried = check && new Set(check);
  return (id) => tried && tried.has(id);
}

/** Whose buzz the check plays. Seats come first and in order, so people hear the one that the game will give them. */
function checkVoice(room: Room, seated: PersonId[]): number | null {
  const latest = room.check?.at(-1);
  return latest ? [...new Set([...seated, ...room.people.map(({ id }) => id)])].indexOf(latest) : null;
}

function addressOf(room: Room, { addresses }: Site): string {
  return addresses.find((address) => address === room.address) ?? addresses[0] ?? '';
}

/** The part that every phone shares. It leaves the roster out, so that one arrival does not go to every phone. */
export function audienceView(room: Room, site: Site, shared = publicGame(room, site)): AudienceView {
  return {
    featured: room.play?.game ?? nextGame(room, site).id,
    moment: room.moment,
    game: shared,
    ...stageView(room),
  };
}

/** Gives each phone's own part. What they have in common is worked out once. */
export function playerViews(room: Room, site: Site): (id: PersonId) => PlayerView {
  const { game, seatOf } = seatsOf(room, site);
  const cast = castOf(room, site);
  const tried = triedIn(room);
  return (id) => {
    const seat = seatOf(id);
    const state = room.play?.state;
    const own = room.play && (seat ? game.seatView(state, id, cast) : (game.audience?.view(state, id, cast) ?? null));
    return {
      id,
      name: findPerson(room, id)?.name ?? '',
      bot: cast.bot(id),
      seat,
      points: pointsOf(room.night, id),
      tried: tried(id),
      game: own,
    };
  };
}

export function displayView(room: Room, site: Site, shared = publicGame(room, site)): DisplayView {
  const { game, seated, players } = seatsOf(room, site);
  const { effects, music } = room.preferences;
  const story = shared?.finished ? game.story?.(room.play?.state, historyOf(room), castOf(room, site)) : undefined;
  return {
    revision: room.revision,
    featured: game.id,
    title: game.title,
    invitation: room.codeHidden ? null : { code: room.code, address: addressOf(room, site) },
    locked: room.locked,
    muted: room.muted,
    sound: { effects: effects && !room.muted, music: music && !room.muted },
    players,
    scores: room.scoresShown ? scoreboard(room) : null,
    check: room.check,
    checkVoice: checkVoice(room, seated),
    ...productionView(room, site),
    game: shared && { ...shared, ...game.displayView?.(room.play?.state, castOf(room, site)), ...(story && { story }) },
  };
}

function lobbyHint(room: Room, site: Site): string {
  const game = nextGame(room, site);
  const count = present(room).length;
  const wanted = playersWanted(room, game);
  if (room.check) {
    const phones = present(room).filter(({ phone }) => phone);
    const tried = triedIn(room);
    return `Ask everyone to press their button. ${phones.filter(({ id }) => tried(id)).length} of ${phones.length} have.`;
  }
  const seats = plannedSeats(room, game);
  const benched =
    game.seats.some(({ bots }) => !bots) &&
    present(room).find(({ id, bot, phone }) => bot && phone && !roleOf(seats, id));
  if (benched)
    return `A bot still plays for ${isolated(benched.name)}, who gets no seat in ${game.title} until you hand it back.`;
  if (wanted > 0) {
    return `${game.title} needs ${countOf(wanted, 'more player')}. People scan the code, or you can type their names.`;
  }
  const fault = seatingFault(room, game, seats);
  return fault ? fault.message : `${count} in the room. Check the seats, then start ${game.title}.`;
}

export function operatorView(
  room: Room,
  site: Site,
  presence: Presence,
  shared = publicGame(room, site),
): OperatorView {
  const { game, seatOf } = seatsOf(room, site);
  const { play } = room;
  const tried = triedIn(room);
  const stalled = room.bots.paused && botsHaveTheMove(room, site);
  return {
    revision: room.revision,
    players: listed(room).map(({ id, name, phone, bot, removed }) => ({
      id,
      name,
      bot,
      points: pointsOf(room.night, id),
      seat: seatOf(id),
      hasPhone: phone !== null,
      connected: presence.players.has(id),
      link: presence.players.get(id) ?? null,
      tried: tried(id),
      removed,
    })),
    game: play && shared && { ...shared, ...game.operatorView(play.state, castOf(room, site)) },
    hint:
      coverHint(room) ??
      (play
        ? `${stalled ? 'The bots are paused. ' : ''}${game.hint(play.state, castOf(room, site))}`
        : lobbyHint(room, site)),
    ...availableActions(room, site),
    code: room.code,
    scene: sceneOf(room, site),
    moment: room.moment,
    locked: room.locked,
    codeHidden: room.codeHidden,
    checking: room.check !== null,
    muted: room.muted,
    address: addressOf(room, site),
    addresses: [...site.addresses],
    displays: presence.displays,
    speakers: presence.speakers ?? [],
    staging: room.staging,
    notSaving: presence.notSaving ?? null,
    quizmaster: { generation: room.quizmasterGeneration, tablets: presence.tablets ?? 0 },
    rehearsal: room.rehearsal,
    setup: { game: game.id, options: room.lobby.options[game.id] ?? {}, seats: game.seats },
    preferences: room.preferences,
    questions: questionsView(room, site),
  };
}
