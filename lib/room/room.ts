import type { Instant } from '../timing/time';
import type { QuestionChoice } from '../questions/choice';
import type { Library, Question } from '../questions/question';
import type { Bindings } from '../keys/bindings';
import type { PersonId } from '../engine/action';
import type { BotLevel, BotPace } from '../engine/bot-levels';
import type { Game, Seating } from '../engine/game';
import { BARE_STAGE, DEFAULT_BRANDING, type Branding, type Staging } from './stage/state';

export interface Person {
  id: PersonId;
  name: string;
  /** A digest of the phone's token. Null for a name that the operator typed. */
  phone: string | null;
  /** Set while a bot plays for them. Their phone, if they have one, is kept for when they come back. */
  bot: BotLevel | null;
  /** People are never deleted, because a game or an undo step may still name them. */
  removed: boolean;
}

export interface LogEntry {
  serial: number;
  entry: unknown;
}

/** From one serial up to, but not including, another. */
export interface LogSpan {
  from: number;
  to: number;
}

export interface Play {
  /** Tells this game from every other that the room has played. */
  serial: number;
  log: LogSpan;
  game: string;
  version: number;
  seats: Seating;
  state: unknown;
}

/** A place that undo or redo can go to. */
export interface Step {
  serial: number;
  /** The move that lies between this step and the present. */
  label: string;
  /** Dice were thrown in that move. */
  rolled: boolean;
  play: Play | null;
}

interface Switches {
  suggestions: boolean;
  help: boolean;
  effects: boolean;
  music: boolean;
}

/** How the operator likes the console and the stage. A new room starts with the most recently changed ones. */
export interface Preferences extends Switches, Branding {
  botPace: BotPace;
  bindings: Bindings;
}

export interface Night {
  /** The points that each finished game gave, by its serial. */
  results: { serial: number; game: string; points: Record<PersonId, number> }[];
  /** What the operator has added or taken away. */
  edits: Record<PersonId, number>;
  /** The game that stood finished when the scores were cleared, and must not count again. */
  disregarded: number | null;
}

/** The next game, as the operator has set it up so far. */
interface Lobby {
  game: string | null;
  /** By game. A game without an entry seats the roster in order. */
  seats: Record<string, Seating>;
  options: Record<string, Record<string, unknown>>;
}

export interface Room {
  code: string;
  revision: number;
  /** Counts questions and turns. It only grows, even through undo. */
  moment: number;
  locked: boolean;
  codeHidden: boolean;
  muted: boolean;
  scoresShown: boolean;
  staging: Staging;
  /** Who has tried their button, the latest last, while the lobby's buzzer check is on. */
  check: PersonId[] | null;
  /** Bots wait from `since`. After an undo or a crash they are paused until play goes on. */
  bots: { since: Instant; paused: 'byOperator' | 'untilPlay' | null };
  /** The address that the operator picked for the QR code. */
  address: string | null;
  /** The questions that it asks stay fresh for other rooms. */
  rehearsal: boolean;
  /** The quizmaster's key is derived from this, so raising it revokes the key. */
  quizmasterGeneration: number;
  /** The latest Right or Wrong, so that two judges cannot both count one answer. */
  verdict: { by: 'operator' | 'quizmaster'; action: string; at: Instant } | null;
  /** Until then `room.next` is refused. */
  nextHeld: { by: 'click' | 'result'; until: Instant } | null;
  lobby: Lobby;
  play: Play | null;
  people: Person[];
  past: Step[];
  future: Step[];
  log: LogEntry[];
  night: Night;
  /** The room's own copy, taken when a game starts. */
  questions: Question[];
  /** They are asked as they stand, and not at random. */
  inOrder: boolean;
  /** By game, for its next start. */
  questionChoices: Record<string, QuestionChoice>;
  asked: string[];
  preferences: Preferences;
}

/** What a room may know of the server that it runs on. */
export interface Site {
  games: readonly [Game, ...Game[]];
  library: Library;
  /** Where phones can reach the server, likeliest first. */
  addresses: readonly string[];
  /** The games' precomputations that are done. */
  precomputed?: ReadonlyMap<string, unknown>;
}

const DEFAULT_PREFERENCES: Preferences = {
  suggestions: true,
  help: true,
  effects: true,
  music: true,
  botPace: 'steady',
  bindings: { keys: {}, chains: [] },
  ...DEFAULT_BRANDING,
};

/** Preferences that an older version stored lack the newer ones. */
export function newRoom(code: string, preferences?: Partial<Preferences>): Room {
  return {
    code,
    revision: 0,
    moment: 0,
    locked: false,
    codeHidden: false,
    muted: false,
    scoresShown: false,
    staging: BARE_STAGE,
    check: null,
    bots: { since: 0, paused: null },
    address: null,
    rehearsal: false,
    quizmasterGeneration: 0,
    verdict: null,
    nextHeld: null,
    lobby: { game: null, seats: {}, options: {} },
    play: null,
    people: [],
    past: [],
    future: [],
    log: [],
    night: { results: [], edits: {}, disregarded: null },
    questions: [],
    inOrder: false,
    questionChoices: {},
    asked: [],
    preferences: preferences ? { ...DEFAULT_PREFERENCES, ...preferences } : DEFAULT_PREFERENCES,
  };
}

export function gameOf(play: Play, site: Site): Game {
  const game = site.games.find(({ id }) => id === play.game);
  if (!game) throw new Error(`This version of Showcaller has no game called "${play.game}".`);
  return game;
}

export function paused(play: Play | null, at: Instant, site: Site): Play | null {
  return play && { ...play, state: gameOf(play, site).pause(play.state, at) };
}

export const LOBBY = 'lobby';

export function sceneOf({ play }: Room, site: Site): string {
  return play ? `${play.game}.${gameOf(play, site).scene(play.state)}` : LOBBY;
}
