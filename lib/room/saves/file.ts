import { z } from 'zod';
import { msg, type Words } from '../../language/words';
import type { Instant } from '../../timing/time';
import { questionSchema } from '../../questions/schema';
import { notNow, Refusal } from '../../refusal';
import type { PersonId } from '../../engine/action';
import { BOT_LEVELS } from '../../engine/bot-levels';
import { upgradeState, versionOf, type Game } from '../../engine/game';
import { historyOf } from '../rounds/history';
import { nameKey, tidyName } from '../people/names';
import { asIssue, parseParams, within } from '../../params';
import { gameOf, paused, type Room, type Site } from '../room';
import { listed, MAX_PEOPLE, seatedIn } from '../people/roster';
import { stateOf } from '../../engine/state';
import { deckOf, questionsLeft } from '../rounds/deck';

// A game as a file: written field by field, so that no key or token can get into it.

const FORMAT = 'showcaller-save';
const VERSION = 1;

/** Several times what a whole show asks. */
const QUESTIONS_SAVED = 1000;
const ASKED_SAVED = 500;

const fileSchema = z.object({
  game: z.string().max(40),
  gameVersion: z.int().min(1),
  people: z
    .array(z.strictObject({ id: z.string().max(20), name: z.string().max(2000), bot: z.enum(BOT_LEVELS).nullable() }))
    .max(MAX_PEOPLE),
  state: z.unknown(),
  history: z.array(z.unknown()).max(100_000),
  questions: z.array(questionSchema).max(2 * QUESTIONS_SAVED),
  inOrder: z.boolean().default(false),
  asked: z.array(z.string().max(4000)).max(ASKED_SAVED),
});

export type SaveFile = z.infer<typeof fileSchema>;

export function writeSave(
  room: Room,
  site: Site,
  now: Instant,
): (SaveFile & { format: string; version: number }) | Refusal {
  const { play } = room;
  if (!play) return notNow(msg('No game is being played.'));
  const game = gameOf(play, site);
  const seated = seatedIn(room);
  const whole = stateOf(room, site);
  const deck = deckOf(room);
  return {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    gameVersion: play.version,
    people: listed(room).flatMap(({ id, name, bot }) => (seated.has(id) ? [{ id, name, bot }] : [])),
    state: paused({ ...play, state: game.audience?.forget(whole) ?? whole }, now, site)?.state,
    history: historyOf(room),
    questions: questionsLeft(deck, room.asked, site).slice(0, QUESTIONS_SAVED),
    inOrder: deck?.choice.order === 'file',
    asked: game.questions ? room.asked.slice(-ASKED_SAVED) : [],
  };
}

const badFile = (message: Words, param?: string) => new Refusal('bad-file', message, param);

export const FOREIGN = msg('This is not a Showcaller saved game.');

const NEWER = msg('This game was saved by a newer Showcaller. Upgrade to open it.');

const impossible = (why: Words, param?: string) =>
  badFile(msg('This saved game cannot be played. {why}', { why }), param);

export interface Save {
  game: Game;
  file: SaveFile;
}

function peopleFault({ people }: SaveFile): Refusal | false {
  const names = people.map(({ name }) => tidyName(name));
  const unfit = names.find((name) => name instanceof Refusal);
  if (unfit) return impossible(unfit.message);
  const distinct = [people.map(({ id }) => id), people.map(({ name }) => nameKey(name))].every(
    (all) => new Set(all).size === people.length,
  );
  return !distinct && impossible(msg('It lists someone twice.'));
}

/** Checks all that does not depend on who takes the seats. */
export function readSave(json: Record<string, unknown>, site: Site): Save | Refusal {
  if (json.format !== FORMAT) return badFile(FOREIGN);
  if (typeof json.version === 'number' && json.version > VERSION) return badFile(NEWER);
  const file = parseParams(fileSchema.extend({ version: z.literal(VERSION) }), json);
  if (file instanceof Refusal)
    return badFile(msg('This saved game is damaged. {why}', { why: file.message }), file.param);
  const game = site.games.find(({ id }) => id === file.game);
  if (!game)
    return badFile(
      msg('This file holds a game called "{game}", which this Showcaller does not have.', { game: file.game }),
    );
  if (file.gameVersion > versionOf(game)) return badFile(NEWER);
  const checked = peopleFault(file) || recast({ game, file }, new Map(file.people.map(({ id }) => [id, id])));
  return checked instanceof Refusal ? checked : { game, file };
}

function seatsFault({ game, file }: Save, seats: Record<string, PersonId[]>): Refusal | false {
  const seated = Object.values(seats).flat();
  if (new Set(seated).size !== seated.length) return impossible(msg('Someone holds two seats.'));
  if (seated.length !== file.people.length) return impossible(msg('It lists someone who has no seat.'));
  const short = game.seats.find(({ id, min }) => (seats[id]?.length ?? 0) < min);
  return short !== undefined && impossible(msg('It has too few {seat} seats.', { seat: short.label }));
}

/** The saved game as this room would hold it, with `takers` giving the room's id for each of the file's. */
export function recast(save: Save, takers: ReadonlyMap<string, PersonId>) {
  const { game, file } = save;
  const person = z
    .string()
    .refine((id) => takers.has(id), asIssue(msg('Nobody in the file has this id.')))
    .transform((id) => takers.get(id) ?? id);
  const state = parseParams(game.saved.state(person), upgradeState(game, file.gameVersion, file.state));
  if (state instanceof Refusal) return impossible(state.message, within('state', state).param);
  const entries = z.object({ history: z.array(game.saved.entry?.(state) ?? z.never()) });
  const past = parseParams(entries, { history: file.history });
  if (past instanceof Refusal) return impossible(past.message, past.param);
  const seats = game.saved.seats(state);
  return seatsFault(save, seats) || { state, seats, history: past.history };
}
