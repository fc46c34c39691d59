import type { Say } from '../language/translator';
import type { Game } from '../engine/game';
import { parseParams } from '../params';
import { USUAL_CHOICE, type QuestionChoice } from '../questions/choice';
import { Refusal } from '../refusal';
import { itemsSchema, plainRound, readItems, type WrittenItem } from '../room/rounds/items';
import { playingRoles, rolesFor } from '../room/rounds/roles';
import type { Item, ItemId, Round } from '../room/rounds/state';

// The planner's changes to a running order. Each is applied to the latest one, which may be newer than the one on screen.

export type Edit = (items: Item[]) => WrittenItem[];

/** The running order after an edit, or why it cannot be. */
export function edited(
  items: Item[],
  edit: Edit,
  games: readonly Game[],
  newId: () => string,
  say: Say,
): Item[] | Refusal {
  const written = parseParams(itemsSchema, edit(items));
  return written instanceof Refusal ? written : readItems(written, games, newId, say);
}

export const inserting =
  (added: WrittenItem[], place = Infinity): Edit =>
  (items: WrittenItem[]) =>
    items.toSpliced(place, 0, ...added);

export const removing =
  (id: ItemId): Edit =>
  (items) =>
    items.filter((item) => item.id !== id);

/** `to` gives its new place from its present one. */
export const moving =
  (id: ItemId, to: (from: number) => number): Edit =>
  (items) => {
    const from = items.findIndex((item) => item.id === id);
    const item = items[from];
    return item ? items.toSpliced(from, 1).toSpliced(Math.max(0, to(from)), 0, item) : items;
  };

export const changing =
  <Kind extends Item>({ id }: Kind, change: (now: Kind) => Partial<Kind>): Edit =>
  (items) =>
    items.map((item) => (item.id === id ? { ...item, ...change(item as Kind) } : item));

/** A form gives all of its options. Only those that it changed are taken, or it would undo a change still on its way. */
export const changingOptions = (shown: Round, options: Round['options']): Edit =>
  changing(shown, (now) => {
    const changed = Object.keys({ ...shown.options, ...options }).filter((key) => options[key] !== shown.options[key]);
    return { options: { ...now.options, ...Object.fromEntries(changed.map((key) => [key, options[key]])) } };
  });

/** `usual` is what the round plays while it has no choice of its own. */
export const choosingQuestions = (round: Round, usual: QuestionChoice, change: Partial<QuestionChoice>): Edit =>
  changing(round, ({ questions }) => {
    // A filter that suited the old packs could hide the whole of a new one.
    const filters = change.packs !== undefined && { categories: null, difficulties: null };
    return { questions: { ...(questions ?? usual), ...filters, ...change } };
  });

export const newRound = (game: Game, say: Say): Omit<Round, 'id'> => ({
  ...plainRound(game, say),
  questions: game.questions ? USUAL_CHOICE : null,
});

const USUAL_CUT = 4;

/** How many of the standings a round can be for, and how many it is at first. */
export function cutRange(game: Game, options: unknown) {
  const roles = playingRoles(rolesFor(game, game.options.parse(options)));
  const total = (end: 'min' | 'max') => roles.reduce((sum, role) => sum + role[end], 0);
  const [min, max] = [Math.max(1, total('min')), total('max')];
  return { min, max, usual: Math.min(max, Math.max(min, USUAL_CUT)) };
}

/** How many questions a round asks, if its game asks a set number and takes them from the packs. */
export function setNumberOf(game: Game, options: unknown): number | null {
  const [pile] = game.questions?.asking ? game.questions.needs({}, game.options.parse(options)) : [];
  return pile?.count || null;
}
