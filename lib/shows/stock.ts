import type { Say } from '../language/translator';
import type { Seating } from '../engine/game';
import {
  categoriesOf,
  countsOf,
  listingOf,
  type Category,
  type Counts,
  type PackListing,
} from '../questions/catalogue';
import { chosenPacks, chosenQuestions, type QuestionChoice } from '../questions/choice';
import { questionKey, type Question } from '../questions/question';
import type { Room, Site } from '../room/room';
import { choiceFor } from '../room/rounds/deck';
import { castingOf, type Casting } from '../room/rounds/entrants';
import { playingRoles } from '../room/rounds/roles';
import { describeLacks } from '../room/rounds/shortage';
import type { Item, ItemId } from '../room/rounds/state';

// Whether the library has the questions for a running order.

/** It counts those that the room, and the rounds before this one, will have left. */
export interface RoundStock extends Counts {
  /** Its own, or else the lobby's. */
  choice: QuestionChoice;
  /** Of the chosen packs. */
  categories: Category[];
  /** How many of the chosen packs have been deleted. */
  deleted: number;
  shortage: string | null;
}

export interface Stock {
  packs: PackListing[];
  /** For each round whose game has questions. */
  rounds: Record<ItemId, RoundStock>;
}

/** Until anyone has come, every seat that the round allows is taken to be filled. */
function likelySeats(room: Room, { round: { entrants }, game, seats }: Casting): Seating {
  if (room.people.length > 0 && entrants.who !== 'top') return seats;
  const most = entrants.who === 'top' ? entrants.count : Infinity;
  return Object.fromEntries(
    playingRoles(game.seats).map(({ id, max }) => [id, Array.from({ length: Math.min(max, most) }, () => '')]),
  );
}

/** A shuffled round takes from all over its pile, so an even spread stands for what it will ask. */
function likelyAsked(pile: Question[], count: number, { order }: QuestionChoice): Question[] {
  if (order === 'file' || count >= pile.length) return pile.slice(0, count);
  return Array.from({ length: count }, (_, nth) => pile[Math.floor((nth * pile.length) / count)] ?? []).flat();
}

/** Yields after each round, since a long library takes a while to go through and other rooms are playing. */
export function* stockOf(room: Room, site: Site, items: readonly Item[], say: Say): Generator<void, Stock> {
  const { packs } = site.library;
  const asked = [...room.asked];
  const rounds: [ItemId, RoundStock][] = [];
  for (const round of items) {
    const casting = round.kind === 'round' && castingOf(room, site, round);
    if (!casting || !casting.game.questions) continue;
    const { game, options } = casting;
    const [choice, seats] = [choiceFor(room, round), likelySeats(room, casting)];
    const [found, left] = [chosenPacks(packs, choice), chosenQuestions(packs, choice, asked)];
    const deleted = choice.packs ? choice.packs.length - found.length : 0;
    const lacks = describeLacks(game.questions?.lacks(left, seats, options));
    const shortage = lacks && say(lacks);
    rounds.push([round.id, { ...countsOf(left), choice, categories: categoriesOf(found), deleted, shortage }]);
    for (const { fits, count } of round.skipped ? [] : (game.questions?.needs(seats, options) ?? []))
      asked.push(...likelyAsked(fits ? left.filter(fits) : left, count, choice).map(questionKey));
    yield;
  }
  return { packs: packs.map(listingOf), rounds: Object.fromEntries(rounds) };
}
