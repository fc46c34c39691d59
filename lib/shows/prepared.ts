import type { Say } from '../language/translator';
import { parseParams } from '../params';
import { Refusal } from '../refusal';
import { newRoom, type Room, type Site } from '../room/room';
import { choiceFor } from '../room/rounds/deck';
import { showSchema, withShow, type Show } from '../room/rounds/show';
import type { Item, Played } from '../room/rounds/state';
import { activeTeams, inTeams } from '../room/teams/teams';
import type { Instant } from '../timing/time';

/** A show with nothing left out, as the library keeps it. */
export type PreparedShow = Omit<Show, 'items'> & { items: Item[] };

export interface KeptShow {
  id: string;
  /** Goes up with each change. An edit quotes it, so that it cannot overwrite one that it has not seen. */
  revision: number;
  updatedAt: Instant;
  show: PreparedShow;
}

export interface ShowList {
  /** The latest to be changed comes first. */
  shows: (Omit<KeptShow, 'show'> & { name: string; rounds: number })[];
  /** Those that are damaged, or from a newer Showcaller. */
  unreadable: { id: string; name: string | null; message: string }[];
}

/** Seats name the people of one room, and would fall on strangers in the next. */
function unseated(item: Item): Item {
  if (item.kind !== 'round') return item;
  const { pickedAmong: _among, ...round } = item;
  return { ...round, seats: null, admitted: [] };
}

/** Checks a show by making a room of it, and fills in what was left out. */
export function prepareShow(written: unknown, games: Site['games'], say: Say): PreparedShow | Refusal {
  const show = parseParams(showSchema, written);
  if (show instanceof Refusal) return show;
  const site: Site = {
    games,
    library: { packs: [], problems: [], lastAsked: new Map() },
    addresses: [],
    translator: (language) => ({ language, say, sayRich: (words) => [say(words)] }),
  };
  const room = withShow(newRoom(''), site, show);
  return room instanceof Refusal ? room : { ...show, items: room.upcoming.map(unseated) };
}

function unplayed(room: Room, { record, corrections, highlights, skipped, ...item }: Played): Item {
  if (item.kind !== 'round') return item;
  const { unplanned, ...round } = item;
  return { ...round, questions: choiceFor(room, round) };
}

/** A room's whole evening, played or not. Its teams' names are the players' own, and stay with the room. */
export const showOf = (room: Room, name: string): PreparedShow => ({
  name,
  brand: room.preferences.brand,
  teams: inTeams(room) ? activeTeams(room).map(() => null) : [],
  joining: room.teamRules.joining,
  jokers: room.jokers,
  items: [...room.played, ...room.upcoming].map((item) => unplayed(room, item)),
});
