import type { Instant } from '../timing/time';
import { USUAL_CHOICE } from '../questions/choice';
import type { Library } from '../questions/question';
import type { Language } from '../language/languages';
import type { Say, Translator } from '../language/translator';
import type { Bindings } from '../keys/bindings';
import type { PersonId } from '../engine/action';
import type { BotLevel, BotPace } from '../engine/bot-levels';
import type { Game } from '../engine/game';
import { BARE_STAGE, DEFAULT_BRANDING, type Branding, type Staging } from './stage/state';
import type { Deck, Item, ItemId, Lobby, Play, Played, Slide } from './rounds/state';
import { OPEN_DOOR, type Admission, type Held, type Photo } from './people/vetting/state';
import type { Night, Showing } from './scores/state';
import type { Team, TeamEdit, TeamId, TeamRules } from './teams/state';
import type { Ceremony } from './ceremony/state';

export type { Final, LogSpan, Play } from './rounds/state';

export interface Person {
  id: PersonId;
  /** What the room sees. One that waits for the host is in the room's `held`. */
  name: string;
  /** About themselves. */
  line?: string;
  /** The id of their photo, once it is approved. */
  photo?: string;
  /** A digest of the phone's token. Null for a name that the operator typed. */
  phone: string | null;
  /** Set while a bot plays for them. Their phone, if they have one, is kept for when they come back. */
  bot: BotLevel | null;
  /** People are never deleted, because a game or an undo step may still name them. */
  removed: boolean;
  /** Their name has been wiped. */
  forgotten?: true;
  team?: TeamId | null;
  /** The round that they double, when they play alone. */
  joker?: ItemId | null;
}

/** A new phone's request to be someone's. */
export interface Claim {
  /** That phone shows it, so that the host can tell who is asking. */
  number: number;
  player: PersonId;
  /** A digest of the token that would become theirs. */
  phone: string;
}

/** What one person's phone has sent. `serial` is their place in the roster. */
export interface Submitted {
  serial: number;
  sent: { turn: number; value: unknown }[];
}

/** What one person's phone has answered in one round. */
export interface Sheet {
  serial: number;
  /** The game's serial. */
  play: number;
  /** Their place in the roster. */
  person: number;
  answers: unknown;
}

export interface LogEntry {
  serial: number;
  entry: unknown;
}

/** What a move is called, in any language. One with none of these is a roll that the clock made. */
export interface Named {
  /** The id of its action. */
  action?: string;
  /** The title of the prepared item that it began. */
  title?: string;
  /** As versions that spoke only English stored it. */
  label?: string;
}

/** A place that undo or redo can go to. It is named after the move that lies between it and the present. */
export interface Step extends Named {
  serial: number;
  /** Dice were thrown in that move. */
  rolled: boolean;
  /** The item of the running order that the move began. */
  began?: Item;
  /** How many skipped items stood before that one. */
  passed?: number;
  /** What going to this step does to the teams. */
  teams?: TeamEdit[];
  /** The questions that it drew, if undo puts them back. */
  drawn?: string[];
  ceremony?: Ceremony;
  play: Play | null;
}

interface Switches {
  suggestions: boolean;
  help: boolean;
  effects: boolean;
  music: boolean;
  /** What the console starts has titles, introductions and credits. */
  ceremony: boolean;
}

/** How the operator likes the console and the stage. A new room starts with the most recently changed ones. */
export interface Preferences extends Switches, Branding {
  botPace: BotPace;
  bindings: Bindings;
}

export interface Room {
  code: string;
  revision: number;
  /** Counts questions and turns. It only grows, even through undo. */
  moment: number;
  language: Language;
  locked: boolean;
  codeHidden: boolean;
  muted: boolean;
  /** For guests who cannot see the projector. */
  stageOnPhones: boolean;
  scoresShown: boolean;
  scoresAt: Showing;
  slide: Slide | null;
  ceremony: Ceremony | null;
  /** Until then, the round's title covers its first scene. */
  titleCardUntil: Instant | null;
  /** The latest undo or redo, until the next move. */
  undone: (Named & { redone: boolean }) | null;
  staging: Staging;
  /** What the operator last told this question's clip. `voice` is the buzz that it was told to play through. */
  clip: { paused: boolean; voice: number | null } | null;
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
  admission: Admission;
  /** The oldest is first. `heldCount` is how many serials have been given. */
  held: Held[];
  heldCount: number;
  photos: Photo[];
  /** The oldest is first, and has been from `firstSince`. */
  claims: { open: boolean; waiting: Claim[]; firstSince: Instant };
  teams: Team[];
  teamRules: TeamRules;
  jokers: boolean;
  /** The running order: the items that have begun, and those that have not. */
  played: Played[];
  upcoming: Item[];
  /** When the first began. */
  playedAt: Instant | null;
  /** How many ids items have been given. */
  itemCount: number;
  decks: Deck[];
  submissions: Submitted[];
  sheets: Sheet[];
  past: Step[];
  future: Step[];
  log: LogEntry[];
  night: Night;
  /** The keys of the questions that it has drawn. */
  asked: string[];
  preferences: Preferences;
}

/** What a room may know of the server that it runs on. */
export interface Site {
  games: readonly [Game, ...Game[]];
  library: Library;
  translator: (language: Language) => Translator;
  /** Where phones can reach the server, likeliest first. */
  addresses: readonly string[];
  /** The games' precomputations that are done. */
  precomputed?: ReadonlyMap<string, unknown>;
}

export const DEFAULT_PREFERENCES: Preferences = {
  suggestions: true,
  help: true,
  effects: true,
  music: true,
  ceremony: true,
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
    language: 'en',
    locked: false,
    codeHidden: false,
    muted: false,
    stageOnPhones: false,
    scoresShown: false,
    scoresAt: { page: 0, hidden: 0 },
    slide: null,
    ceremony: null,
    titleCardUntil: null,
    undone: null,
    staging: BARE_STAGE,
    clip: null,
    check: null,
    bots: { since: 0, paused: null },
    address: null,
    rehearsal: false,
    quizmasterGeneration: 0,
    verdict: null,
    nextHeld: null,
    lobby: { game: null, drafts: {}, questions: USUAL_CHOICE },
    play: null,
    people: [],
    admission: OPEN_DOOR,
    held: [],
    heldCount: 0,
    photos: [],
    claims: { open: true, waiting: [], firstSince: 0 },
    teams: [],
    teamRules: { declared: false, joining: 'chosen' },
    jokers: false,
    played: [],
    upcoming: [],
    playedAt: null,
    itemCount: 0,
    decks: [],
    submissions: [],
    sheets: [],
    past: [],
    future: [],
    log: [],
    night: { edits: {}, clearedAt: 0 },
    asked: [],
    preferences: preferences ? { ...DEFAULT_PREFERENCES, ...preferences } : DEFAULT_PREFERENCES,
  };
}

export const sayIn = ({ language }: Pick<Room, 'language'>, site: Site): Say => site.translator(language).say;

export function gameOf(play: Pick<Play, 'game'>, site: Site): Game {
  const game = site.games.find(({ id }) => id === play.game);
  if (!game) throw new Error(`This version of Showcaller has no game called "${play.game}".`);
  return game;
}

export function paused(play: Play | null, at: Instant, site: Site): Play | null {
  const clocks = play && gameOf(play, site).clocks;
  return clocks ? { ...play, state: clocks.pause(play.state, at) } : play;
}

export const deadlineOf = ({ play }: Room, site: Site): Instant | null =>
  (play && gameOf(play, site).clocks?.deadline(play.state)) ?? null;

export const LOBBY = 'lobby';

export function sceneOf({ play }: Room, site: Site): string {
  return play ? `${play.game}.${gameOf(play, site).scene(play.state)}` : LOBBY;
}
