import { msg, type Words } from '../../language/words';
import { Refusal } from '../../refusal';
import { sayIn, type Room, type Site } from '../room';
import { plainRound, readItems, type WrittenItem } from './items';
import { titleOf, UNTITLED_SLIDE, type Item, type ItemId, type Outcome, type PlayedRound, type Round } from './state';
import type { Say } from '../../language/translator';

// The running order: `played` has begun, and `upcoming` has not.

export const nextItem = ({ upcoming }: Room): Item | undefined => upcoming.find(({ skipped }) => !skipped);

/** What the audience is told is next. A slide with no title has nothing to be announced by, so what follows it is. */
export const nextBilled = (room: Room): Item | undefined =>
  room.upcoming.find(({ skipped, kind, title }) => !skipped && (kind !== 'slide' || title !== UNTITLED_SLIDE)) ??
  nextItem(room);

export const billedTitle = (item: Item): Words => (titleOf(item) === item.title ? item.title : msg('One more thing'));

export function nextTitle(room: Room, say: Say): string | null {
  const next = nextBilled(room);
  return next ? say(billedTitle(next)) : null;
}

export const roundInPlay = ({ play, played }: Room): PlayedRound | undefined =>
  play ? played.findLast((item): item is PlayedRound => item.id === play.item) : undefined;

export const isPlanned = (item: Item | undefined): boolean => !!item && !(item.kind === 'round' && item.unplanned);

/** The prepared rounds that are numbered: all but the skipped. */
export const numberedRounds = ({ played, upcoming }: Room): Item[] =>
  [...played, ...upcoming].filter((item) => item.kind === 'round' && !item.unplanned && !item.skipped);

/** True from the first item of a running order until the host turns to a game off the cuff. */
export const followsOrder = (room: Room): boolean =>
  nextItem(room) !== undefined || (isPlanned(room.played.at(-1)) && room.lobby.game === null);

/** The running order has had its last round, so that there is nothing left to join. */
export const isPlayedOut = (room: Room): boolean =>
  !room.play &&
  followsOrder(room) &&
  room.played.some((item) => item.kind === 'round' && isPlanned(item)) &&
  !room.upcoming.some(({ kind, skipped }) => kind === 'round' && !skipped);

/** The round that starting this game off the cuff would add. */
export function draftOf(room: Room, site: Site, id = room.lobby.game): Round {
  const game = site.games.find((one) => one.id === id) ?? site.games[0];
  return {
    ...plainRound(game, sayIn(room, site)),
    ...room.lobby.drafts[game.id],
    id: '',
    counts: 'places',
    unplanned: true,
  };
}

/** The one whose seats the lobby shows. */
export const nextRound = (room: Room, site: Site): Round =>
  room.upcoming.find((item): item is Round => item.kind === 'round' && !item.skipped) ?? draftOf(room, site);

export function changeDraft(room: Room, game: string, change: Room['lobby']['drafts'][string]): Room {
  const { drafts } = room.lobby;
  return { ...room, lobby: { ...room.lobby, drafts: { ...drafts, [game]: { ...drafts[game], ...change } } } };
}

/** For a round that has yet to be played. */
export function changeRound(room: Room, round: Round, change: Partial<Pick<Round, 'seats' | 'admitted'>>): Room {
  const changed = change.seats ? { ...change, pickedAmong: room.people.length } : change;
  const { admitted: _admitted, ...drafted } = changed;
  if (round.unplanned) return changeDraft(room, round.game, drafted);
  return { ...room, upcoming: room.upcoming.map((item) => (item === round ? { ...round, ...changed } : item)) };
}

export const changePlayed = (
  room: Room,
  id: ItemId,
  change: Outcome & Partial<Pick<Round, 'title' | 'counts' | 'multiplier'>>,
): Room => ({
  ...room,
  played: room.played.map((item) => (item.id === id ? { ...item, ...change } : item)),
});

/** Ids are never given twice, so that a joker cannot fall on another round. */
function idsFor(room: Room, written: { id?: ItemId }[]) {
  const taken = new Set([...room.upcoming, ...room.played, ...written].map(({ id }) => id));
  const ids = {
    count: room.itemCount,
    next() {
      while (taken.has(`i${++ids.count}`));
      return `i${ids.count}`;
    },
  };
  return ids;
}

/** Replaces what has yet to be played. An item that has begun meanwhile drops out, so a stale planner cannot repeat it. */
export function withUpcoming(room: Room, site: Site, written: WrittenItem[]): Room | Refusal {
  const ids = idsFor(room, written);
  const items = readItems(written, site.games, () => ids.next(), sayIn(room, site));
  if (items instanceof Refusal) return items;
  const upcoming = items.filter(({ id }) => !room.played.some((item) => item.id === id));
  return { ...room, upcoming, itemCount: ids.count };
}

/** Moves an item into what has been played. A round off the cuff gets its id here. */
export function markBegun(room: Room, item: Item): Room {
  const ids = idsFor(room, []);
  const begun = item.id ? item : { ...item, id: ids.next() };
  const upcoming = room.upcoming.filter(({ id }) => id !== item.id);
  return { ...room, played: [...room.played, begun], upcoming, itemCount: ids.count };
}

/** Undoes the latest `markBegun`. The item goes back behind the `passed` skipped ones that it overtook. */
export function unmarkBegun(room: Room, item: Item, passed: number): Room {
  const place = room.upcoming.findIndex(({ skipped }, at) => !skipped || at >= passed);
  const upcoming = isPlanned(item)
    ? room.upcoming.toSpliced(place < 0 ? room.upcoming.length : place, 0, item)
    : room.upcoming;
  return { ...room, played: room.played.slice(0, -1), upcoming };
}
