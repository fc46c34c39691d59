import type { z } from 'zod';
import type { Countdown } from '../timing/countdown';
import type { Duration, Instant } from '../timing/time';
import type { Fits } from '../questions/draw';
import type { Media, Question } from '../questions/question';
import type { Language } from '../language/languages';
import type { Say, Translator } from '../language/translator';
import type { Words } from '../language/words';
import type { Random } from '../random';
import type { Action, Occasion, PersonId } from './action';
import type { BotLevel } from './bot-levels';
import type { Money } from '../money';
import type { Counting, Prize } from '../room/scores/state';
import type { Lineup } from '../room/teams/state';
import type { Highlight, Mention } from '../room/ceremony/state';

/** The room as a game sees it. State holds ids alone, so renaming someone or handing over a seat changes no game. */
export interface Cast {
  /** In the room's language, for a view that holds text. */
  say: Say;
  language: Language;
  /** For reading what was typed while the room had another language. */
  translator: (language: Language) => Translator;
  /** Ready to go into a sentence. */
  name: (id: PersonId) => string;
  /** The room's id for the team at this place in the game's line-up. */
  team: (place: number) => string;
  hasPhone: (id: PersonId) => boolean;
  bot: (id: PersonId) => BotLevel | null;
  /** False once the operator has removed them, unless they had finished the game by then. */
  isHere: (id: PersonId) => boolean;
  /** True until they have walked on. The public view must not say who holds their seat. */
  isHidden: (id: PersonId) => boolean;
  /** False where the evening's teams are the host's to arrange, or already have results to their name. */
  mayPickTeam: (id: PersonId) => boolean;
  /** The result of the game's precomputation. Undefined until it is ready. */
  precomputed: unknown;
}

/** A rule that throws dice gives this cue. Undo then stops at it, and the display announces an undone one. */
export const ROLL = 'roll';

/** This cue starts the clip in the view's `media` again. */
export const REPLAY_CLIP = 'replayClip';

export interface GameContext extends Occasion {
  cast: Cast;
  /** One of the round's questions that this room has never had, or null. */
  draw: (fits?: Fits) => Question | null;
  /** How many such questions there are. */
  left: (fits?: Fits) => number;
  /** Keeps plain JSON as what the sender's phone has sent this turn, in place of anything before. See `Submissions`. */
  submit: (value: unknown) => void;
  /** Adds plain JSON to the game's history, which is kept beside its state and follows undo. */
  record: (entry: unknown) => void;
  /** Makes what follows a new game in the same seats, with its own history and its own points for the night. */
  startOver: () => void;
}

export interface SeatRole {
  id: string;
  label: Words;
  min: number;
  max: number;
  /** A bot can hold it. */
  bots?: boolean;
  /** What to call the bot that takes it when a prepared round has nobody for it. */
  standIn?: Words;
  /** The whole room takes it, so there is nothing for the operator to choose. */
  everyone?: boolean;
}

/** Who holds the seats of each role, in playing order. */
export type Seating = Record<string, PersonId[]>;

/** Upgrades a state saved in one format version to the next. */
type Migration = (state: unknown) => unknown;

/** What a bot decides from: exactly what its seat's phone gets. */
export interface Sight<View = object, Seat = object> {
  game: View;
  seat: Seat;
  precomputed: unknown;
}

export interface BotMove {
  action: string;
  params?: unknown;
}

interface Bots<State> {
  /** Everyone who has a decision to make now, bot or not. */
  toMove(state: State, cast: Cast): PersonId[];
  /** A command that is sent as that seat's own. It has to be accepted. */
  decide(sight: Sight, level: BotLevel, random: Random): BotMove;
  /** Stretches or shortens the wait before the next move. Left out, 1. */
  beats?(state: State, cast: Cast): number;
  /** The wait while a bot races the game's clock. The pace leaves it alone, and pausing the bots stops that clock. */
  againstClock?(state: State, cast: Cast): Duration | null;
  /** The stored state once a person has their seat back from a bot, or null if it needs no change. */
  handBack?(state: State, person: PersonId, now: Instant): State | null;
}

/** For a game that people without a seat play along with. */
interface PlayingAlong<State> {
  /** What one of their phones gets on top of the public view. It is built for every phone after every batch. */
  view(state: State, person: PersonId, cast: Cast): object | null;
  /** The state without them, for a saved game, which holds only people with seats. */
  forget(state: State): State;
}

/** For a game in which many phones answer at once. Their rule calls `submit` and leaves the state, so undo keeps them. */
interface Submissions<State> {
  /** The state as rules and views see it, with what was sent this turn. Some of that may be in it already. */
  merge(state: State, sent: ReadonlyMap<PersonId, unknown>): State;
}

/**
 * For a game with sides. Its state holds a `Lineup`, which the room fills in from its own teams, and what a rule changes
 * there is changed in the room.
 */
interface Teams<State, Options> {
  /** How many its options ask for. 0 is none, and undefined leaves it to the room. */
  wanted(options: Options): number | undefined;
  /** Makes room in the rest of the state for teams that have been added. */
  fit(state: State): State;
}

interface Questions<State, Options> {
  /** About how many it will ask, of each pile that it draws from. The round takes those with it. */
  needs(seats: Seating, options: Options): { fits?: (question: Question) => boolean; count: number }[];
  /** What these questions are short of, as in "7 of 10". */
  lacks(questions: readonly Question[], seats: Seating, options: Options): Words[];
  /** For a game that asks a set number: the options that ask for so many, which is `most` at the most. */
  asking?: { most: number; options(count: number): Record<string, unknown> };
  /** For a game that draws ahead: what it holds, given its state as it is stored. Those never seen go back to the packs. */
  held?(state: State): { question: Question; seen: boolean }[];
  /** For the quizmaster. Null while there is no question to read. */
  prompt(state: State, cast: Cast): Prompt | null;
}

interface Clocks<State> {
  deadline(state: State): Instant | null;
  /** The clock that the room is watching, running or not. Music tightens with it, and the overlay shows it. */
  countdown?(state: State): Countdown | null;
  /** Whose phones could still beat the deadline, and so are waited for. Left out, everyone with a seat. */
  contenders?(state: State): PersonId[];
  /** Called once presses made before the deadline have had time to arrive. `context.now` is the deadline, and any next one has to be later. */
  wake(state: State, context: GameContext): State;
  /** Leaves no deadline, and no instant later than `at`: for undo, a crash, and a clock that has been set back. */
  pause(state: State, at: Instant): State;
}

interface Finisher {
  /** A person, or a team by its place in the line-up. */
  who: PersonId | number;
  score: number;
  /** For a game whose order does not follow its scores. Lower is better. */
  tier?: number;
  money?: Money;
}

interface Scoring<State> {
  /** Of a finished game, in any order. */
  result(state: State, cast: Cast): { finishers: Finisher[]; prize?: Prize };
  /** How a prepared round counts unless the host says. Left out, by places. */
  counts?: Counting;
  /** True before its first question, while a joker can still be played. */
  waiting?(state: State): boolean;
}

/** For a game that the host can go through afterwards. Its finished state is kept for as long as the room is. */
interface Review<State> {
  /** For the console. */
  report(state: State, cast: Cast): object;
  /** The same as a spreadsheet's rows. */
  rows(state: State, cast: Cast): (Words | number | null)[][];
  /** The ids of the actions that can still be sent to it. They leave it finished. */
  amendments: string[];
}

/** What a game adds to the titles and credits. */
interface Ceremonial<State> {
  /** The role whose holder is hidden until the stored state is `due` for them, or a rule gives the `cue` of their fanfare. */
  walkOn?: { role: string; cue: string; due(state: State): boolean };
  /** Of a finished game: every candidate, in any order. `who` is as in its result. */
  highlights(state: State, history: unknown[], cast: Cast): Highlight<Finisher['who']>[];
  /** By kind. */
  mentions: Record<string, Mention>;
}

/** Work that is too slow for a rule, such as solving the game. Bots wait for it. */
interface Precomputation<State> {
  /** Names what this state needs worked out, if anything. Rooms that need the same share one result. */
  subject(state: State): string | null;
  /** It yields every millisecond or so, and other rooms play meanwhile. */
  run(subject: string): Generator<void, unknown>;
}

interface Latecomers<State> {
  /** The role that people who arrive now can take, and how many of them. */
  vacancies(state: State): { role: string; count: number } | null;
  admit(state: State, arrivals: Lineup): State;
}

/** What a saved game is checked against before it replaces anything. */
interface SavedShape<State> {
  /** Takes only states that could arise in play. Every id goes through `person`, which gives its id in this room. */
  state(person: z.ZodType<PersonId, string>): z.ZodType<State>;
  /** Who holds the seats, according to the state. */
  seats(state: State): Seating;
  /** One entry of the history, which has to name players by place and not by id. */
  entry?(state: State): z.ZodType;
}

/** What the quizmaster reads from and judges with. It holds no secret but questions and their answers. */
export interface Prompt {
  /** Null when the packs have run out. */
  question: Question | null;
  /** The room sees its options under letters. Otherwise it is only read aloud. */
  lettered?: boolean;
  next?: Question | null;
  answering: Words | null;
  /** The score or the stake, in a few words. */
  standing: Words;
  clock: Countdown | null;
  /** A written answer that waits for its mark. `id` tells it from every other. */
  marking?: { id: string; question: string; expected: string; answer: string; count: number; proposal: string } | null;
  /** The actions that the verdicts are at this moment, which need no params, and what each does. */
  right?: { action: string; label: Words };
  half?: { action: string; label: Words };
  wrong?: { action: string; label: Words };
}

/**
 * All that the room knows of a game. `State` is plain JSON. `scene`, `finished`, `moment`, `keep`, `waiting`, `vacancies`
 * and the clocks' `deadline`, `countdown` and `pause` get it as it is stored: without teams, sheets or submissions.
 */
export interface Game<State = unknown, Options = unknown> {
  id: string;
  title: Words;
  /** Entry n upgrades version n + 1, so the current version is one more than their number. */
  migrations: Migration[];
  seats: SeatRole[];
  /** For a game whose options change its seats. */
  seatsFor?(options: Options): SeatRole[];
  /** Gives the defaults when parsing `{}`. */
  options: z.ZodType<Options>;
  /** What a new round has in place of the defaults, in this language. */
  localOptions?(say: Say): Record<string, unknown>;
  /** `name` reads as in "That belongs to …". `round` is the heading that the scene's keys are listed under. */
  scenes: Record<string, { name: Words; round: Words }>;
  actions: Action<State, Cast, GameContext>[];
  saved: SavedShape<State>;
  scoring: Scoring<State>;

  clocks?: Clocks<State>;
  questions?: Questions<State, Options>;
  teams?: Teams<State, Options>;
  submissions?: Submissions<State>;
  /** Its state is `WithSheets`. The room stores each player's answers apart, for the whole round, and undo leaves them. */
  sheets?: true;
  review?: Review<State>;
  ceremony?: Ceremonial<State>;
  audience?: PlayingAlong<State>;
  latecomers?: Latecomers<State>;
  bots?: Bots<State>;
  precomputation?: Precomputation<State>;

  begin(seats: Seating, options: Options, context: GameContext, lineup: Lineup): State;
  scene(state: State): string;
  finished(state: State): boolean;
  /** Names the current question or turn. When it changes, presses made before are stale. */
  moment(state: State): string;
  /** Gives the state that undo or redo restores within one turn whatever of the present cannot be taken back. */
  keep?(restored: State, present: State): State;

  /** Like labels, it is shown even while secrets are hidden. */
  hint(state: State, cast: Cast): Words;
  /** For displays and every phone. `music` names a track of the game's score, and `voice` whose buzz to play. */
  publicView(state: State, cast: Cast): { music: string | null; media?: Media | null; voice?: number | null };
  /** Fields of the public view, as in `table.standing`, that each of a crowd's presses or arrivals moves. Phones get them late. */
  tallies?: string[];
  /** What displays get on top of the public view. It can change without a message to every phone. */
  displayView?(state: State, cast: Cast): object;
  /** What displays get of a finished game on top of the public view, as `story`: charts and replays. */
  story?(state: State, history: unknown[], cast: Cast): object | null;
  /** What one seated player's phone gets on top of the public view. */
  seatView(state: State, player: PersonId, cast: Cast): object;
  /** What the console gets on top of the public view. */
  operatorView(state: State, cast: Cast): object;
}

export const versionOf = (game: Game): number => game.migrations.length + 1;

export const upgradeState = (game: Game, version: number, state: unknown): unknown =>
  game.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), state);
