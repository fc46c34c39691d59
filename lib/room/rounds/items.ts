import { z } from 'zod';
import { msg } from '../../language/words';
import type { Game } from '../../engine/game';
import { asIssue, parseParams, within } from '../../params';
import { choiceSchema, USUAL_CHOICE } from '../../questions/choice';
import { mediaSchema } from '../../questions/schema';
import { Refusal } from '../../refusal';
import { gameId, line, personId, seating } from '../define-action';
import { COUNTINGS } from '../scores/state';
import { LONGEST, MAX_INTERVAL_MINUTES } from '../stage/state';
import { findGame, playingRoles, rolesFor } from './roles';
import { UNTITLED_SLIDE, type Item, type Round } from './state';
import type { Say } from '../../language/translator';

// Items as a planner or a program writes them, and how they are checked and filled in.

export const MAX_ITEMS = 100;
export const MAX_MULTIPLIER = 100;
const LONGEST_SLIDE = 400;

export const itemId = z
  .string()
  .regex(/^[\w-]{1,40}$/, asIssue(msg('An id has up to 40 letters, digits, dashes or underscores.')));

export const counting = z.enum(COUNTINGS);
export const multiplier = z.number().min(0.5).max(MAX_MULTIPLIER).multipleOf(0.5);

const listed = { id: itemId.optional(), title: line(LONGEST.title).optional(), skipped: z.boolean().optional() };

const round = z.strictObject({
  ...listed,
  kind: z.literal('round').optional(),
  game: gameId,
  options: z.record(z.string(), z.unknown()).optional(),
  questions: choiceSchema.partial().nullish(),
  entrants: z
    .discriminatedUnion('who', [
      z.strictObject({ who: z.enum(['everyone', 'picked']) }),
      z.strictObject({ who: z.literal('top'), count: z.int().min(1).max(1000) }),
    ])
    .optional(),
  seats: seating.nullish(),
  pickedAmong: z.int().min(0).optional(),
  admitted: z.array(personId).max(1000).optional(),
  counts: counting.optional(),
  multiplier: multiplier.optional(),
});

const slideText = z.string().max(LONGEST_SLIDE);

const slideMedia = mediaSchema.refine(
  ({ kind }) => kind !== 'sound',
  asIssue(msg('A slide shows a picture or a video.')),
);

const itemSchema = z.discriminatedUnion(
  'kind',
  [
    round,
    z.strictObject({
      ...listed,
      kind: z.literal('interval'),
      minutes: z.int().min(1).max(MAX_INTERVAL_MINUTES).optional(),
      message: line(LONGEST.message).optional(),
    }),
    z.strictObject({ ...listed, kind: z.literal('slide'), text: slideText.optional(), media: slideMedia.optional() }),
    z.strictObject({ ...listed, kind: z.literal('standings'), reveal: z.boolean().optional() }),
  ],
  asIssue(msg('An item is a round, an interval, a slide or the standings.')),
);

export const itemsSchema = z
  .array(itemSchema)
  .max(MAX_ITEMS, asIssue(msg('A running order has up to {most} items.', { most: MAX_ITEMS })));

export type WrittenItem = z.infer<typeof itemSchema>;

/** A round of this game with nothing chosen. */
export const plainRound = (game: Game, say: Say): Omit<Round, 'id'> => ({
  kind: 'round',
  title: say(game.title),
  game: game.id,
  options: game.localOptions?.(say) ?? {},
  questions: null,
  entrants: { who: 'everyone' },
  seats: null,
  admitted: [],
  counts: game.scoring.counts ?? 'places',
  multiplier: 1,
});

function cutFault(game: Game, { options, entrants }: Round): Refusal | false {
  const roles = playingRoles(rolesFor(game, game.options.parse(options)));
  const [min = 0, max = 0] = (['min', 'max'] as const).map((end) => roles.reduce((sum, role) => sum + role[end], 0));
  if (entrants.who !== 'top' || (entrants.count >= min && entrants.count <= max)) return false;
  const [{ title }, top] = [game, entrants.count];
  return new Refusal(
    'bad-params',
    top < min
      ? msg('{game} needs at least {min}, so it cannot be for the top {top}.', { game: title, min, top })
      : msg('{game} seats at most {max}, so it cannot be for the top {top}.', { game: title, max, top }),
  );
}

function filledRound(
  { questions, title, ...written }: z.infer<typeof round>,
  id: string,
  games: readonly Game[],
  say: Say,
) {
  const game = findGame(games, written.game);
  if (game instanceof Refusal) return game;
  const options = parseParams(game.options, written.options ?? {});
  if (options instanceof Refusal) return within('options', options);
  const own = questions && game.questions ? { ...USUAL_CHOICE, ...questions } : null;
  const filled: Round = { ...plainRound(game, say), ...written, id, ...(title && { title }), questions: own };
  return cutFault(game, filled) || filled;
}

const USUAL_TITLES = { interval: msg('Interval'), standings: msg('Standings') };

/** A title that nobody chose follows the room into another language. */
export function retitled<One extends Item>(item: One, games: readonly Game[], from: Say, to: Say): One {
  if (item.kind === 'slide') return item;
  const usual = item.kind === 'round' ? games.find(({ id }) => id === item.game)?.title : USUAL_TITLES[item.kind];
  return usual && item.title === from(usual) ? { ...item, title: to(usual) } : item;
}

function filled(item: WrittenItem, id: string, games: readonly Game[], say: Say): Item | Refusal {
  switch (item.kind) {
    case 'interval':
      return { minutes: 10, message: '', ...item, id, title: item.title || say(USUAL_TITLES.interval) };
    case 'slide':
      return { text: '', ...item, id, title: item.title || UNTITLED_SLIDE };
    case 'standings':
      return { reveal: false, ...item, id, title: item.title || say(USUAL_TITLES.standings) };
    default:
      return filledRound(item, id, games, say);
  }
}

/** Fills in what was left out, or says which item cannot be played. `newId` has to avoid the ids that were written. */
export function readItems(
  written: WrittenItem[],
  games: readonly Game[],
  newId: () => string,
  say: Say,
): Item[] | Refusal {
  const items: Item[] = [];
  for (const one of written) {
    const twice = items.some(({ id }) => id === one.id);
    const item = twice
      ? new Refusal('bad-params', msg('Another item has the id "{id}".', { id: one.id ?? '' }))
      : filled(one, one.id ?? newId(), games, say);
    if (item instanceof Refusal) {
      const [number, why] = [items.length + 1, item.message];
      const told = one.title
        ? msg('Item {number}, {title}: {why}', { number, title: one.title, why })
        : msg('Item {number}: {why}', { number, why });
      return within(`items.${items.length}`, item, told);
    }
    items.push(item);
  }
  return items;
}
