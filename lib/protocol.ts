import type { LinkQuality } from './timing/link';
import type { Countdown } from './timing/countdown';
import type { Instant } from './timing/time';
import type { Category, Counts, PackListing } from './questions/catalogue';
import type { QuestionChoice } from './questions/choice';
import type { Media, Problem, Question } from './questions/question';
import type { Language } from './language/languages';
import type { Reason } from './refusal';
import type { PersonId, SuggestionKind } from './engine/action';
import type { BotLevel } from './engine/bot-levels';
import type { Prompt, SeatRole } from './engine/game';
import type { Admission, Held } from './room/people/vetting/state';
import type { Preferences } from './room/room';
import type { Speaker, SpeakerReport } from './room/stage/speakers';
import type { ProductionView } from './room/stage/stage';
import type { StageView, Staging } from './room/stage/state';
import type { Money } from './money';
import type { Item, ItemId, Slide } from './room/rounds/state';
import type { Counting, Prize } from './room/scores/state';
import type { EntrantId, TeamId, TeamRules } from './room/teams/state';

// Everything that crosses the wire, both ways. Types alone, so that importing it costs a phone nothing.

export interface Command {
  /** A resend with the same id counts once. */
  id: string;
  action: string;
  params?: unknown;
  /** The moment that the sender was looking at. */
  moment?: number;
  pressedAt?: Instant;
}

export type Ack = { ok: true; revision: number } | { ok: false; error: Reason };

export type Handshake = {
  code: string;
  /** The version that the sender speaks. Left out, it is 1. */
  protocol?: number;
} & ({ role: 'operator' | 'quizmaster'; key: string } | { role: 'player'; token: string } | { role: 'display' });

export interface GameView {
  id: string;
  finished: boolean;
  music: string | null;
  /** The picture or clip that is being shown. Only while it is here can it be fetched without a key. */
  media?: Media | null;
  /** What has been shown, and phones can still turn back to. It needs no key either. */
  earlierMedia?: Media[];
  /** Whose sound the cue `buzz` has, from 0. */
  voice?: number | null;
}

interface PublicPlayer {
  id: PersonId;
  name: string;
  bot: BotLevel | null;
  /** Null for the audience. In the lobby, the seat that they would get. */
  seat: { id: string; label: string; place: number } | null;
  /** The id of their photo, once the host has approved it. */
  photo?: string;
  /** What they say of themselves, once it may be shown. */
  line?: string;
}

/** A row of the standings. */
export interface Score {
  id: EntrantId;
  name: string;
  points: number;
  /** The points from each of the rounds that the standings show. Null for one that they did not play. */
  rounds: (number | null)[];
  /** Which of those their joker doubled. */
  joker?: number;
  /** From 1. */
  place: number;
}

export interface TeamListing {
  id: TeamId;
  name: string;
  size: number;
}

/** An item of the running order, as the room is told of it. */
export interface Billing {
  id: ItemId;
  kind: Item['kind'];
  title: string;
  /** Null for anything but a round. */
  round: {
    game: string;
    /** Among the prepared rounds, from 1. */
    number: number;
    of: number;
    counts: Counting;
    multiplier: number;
    /** How many of the standings play it, if it is only for those. */
    top: number | null;
    /** The names of those who have played their joker on it. Null when it takes none. */
    jokers: string[] | null;
  } | null;
}

/** A person or a team. */
export interface Featured {
  id: EntrantId;
  name: string;
}

/** The scene that stands in front of the game. `title` is the show's, or failing that the game's. */
export type CeremonyView =
  | ({ who: Featured; role: string } & ({ kind: 'introduction' } | { kind: 'walkOn' }))
  | ({ title: string; subtitle: string | null } & (
      | { kind: 'titles' }
      | { kind: 'podium'; steps: { place: number; entrants: (Featured & { figure: string | null })[]; more: number }[] }
      | { kind: 'credits'; highlights: { title: string; detail: string; who: Featured }[] }
    ));

export interface DisplayView extends ProductionView {
  revision: number;
  language: Language;
  /** The id of the game that is being played, or is next. */
  featured: string;
  title: string;
  /** Null while the code is hidden. */
  invitation: { code: string; address: string } | null;
  locked: boolean;
  muted: boolean;
  sound: { effects: boolean; music: boolean };
  players: PublicPlayer[];
  /** The standings while they are being shown, without the rows that have yet to be revealed. */
  scores: Score[] | null;
  /** How to lay them out. `hidden` rows come before those in `scores`, and `page` counts from 0. */
  standings: { rounds: string[]; page: number; pages: number; hidden: number } | null;
  /** Empty unless the evening is played in teams. */
  teams: TeamListing[];
  /** The room is following a running order, as against playing games off the cuff. */
  planned: boolean;
  /** It has had its last round. */
  playedOut: boolean;
  /** The title of the next item of the running order, passing over slides that have none. */
  next: string | null;
  /** The prepared round that is being played. */
  round: Billing | null;
  /** The next item between two, or with `until` the round that has just begun. */
  titleCard: (Billing & { until: Instant | null }) | null;
  slide: Slide | null;
  ceremony: CeremonyView | null;
  /** Who has tried their button, the latest last, while the buzzer check is on. */
  check: PersonId[] | null;
  /** The `voice` of the latest of those. */
  checkVoice: number | null;
  /** The clip of the game or the slide waits, for a buzz or for the operator. */
  clipPaused: boolean;
  /** The game's clock. */
  countdown: Countdown | null;
  game: (GameView & { story?: object | null }) | null;
}

export interface AudienceView extends StageView {
  language: Language;
  featured: string;
  moment: number;
  /** While it is on, phones get `display` and its cues too. */
  stageOnPhones: boolean;
  game: GameView | null;
  /** Empty unless the evening is played in teams. */
  teams: Omit<TeamListing, 'size'>[];
  /** The room is following a running order, as against playing games off the cuff. */
  planned: boolean;
  /** As in the display's view. */
  next: string | null;
  /** The prepared round that is being played. `top` is how many of the standings play it, if it is only for those. */
  round: { id: ItemId; title: string; top: number | null } | null;
  /** The kind of scene that stands in front of the game. */
  ceremony: CeremonyView['kind'] | null;
  /** The rounds that a joker can be played on now. */
  jokerRounds: { id: ItemId; title: string }[];
  /** People may add a photo. */
  photos: boolean;
}

export interface Joker {
  round: ItemId;
  title: string;
  /** Its round has begun, so it cannot be moved. */
  spent: boolean;
}

export interface PlayerView extends PublicPlayer {
  /** For the night. */
  points: number;
  /** Their own row of the standings, or their team's. Null without one, and until it has been revealed. */
  standing: { place: number; of: number; points: number } | null;
  /** In an evening of teams. */
  team: { id: TeamId; name: string; mayName: boolean } | null;
  mayPickTeam: boolean;
  /** What of theirs the host has yet to approve. Left out when nothing is waiting. */
  waiting?: { name?: true; teamName?: true; line?: string; photo?: string };
  /** Theirs, or their team's. Null until it is played. */
  joker: Joker | null;
  /** Whether they have tried their button. Null unless the buzzer check is on. */
  tried: boolean | null;
  game: object | null;
}

export interface AvailableAction {
  id: string;
  /** The id, with the variant's name if it has one. Bindings refer to this. */
  control: string;
  label: string;
  keys: string[];
  suggested: boolean;
  kind?: SuggestionKind;
  why?: string;
  /** It is a tally or a buzzer, so both halves of a double press count. */
  repeats?: boolean;
  /** Left out when the sender has to supply them. */
  params?: unknown;
}

export interface RosterEntry extends PublicPlayer {
  points: number;
  hasPhone: boolean;
  connected: boolean;
  /** Null until a connected phone has been timed. */
  link: LinkQuality | null;
  /** Whether they have tried their button. Null unless the buzzer check is on. */
  tried: boolean | null;
  removed: boolean;
  /** Their phone can be handed over to someone else now. */
  spare: boolean;
  team: TeamId | null;
}

/** A new phone that says it is this player's. It shows the number. */
export interface ClaimListing {
  number: number;
  player: PersonId;
}

export interface AdmissionView extends Omit<Admission, 'keptOut'> {
  /** The oldest first. `name` is what the room calls its owner meanwhile. */
  held: (Held & { name: string })[];
  keptOut: { id: PersonId; name: string }[];
}

/** What a phone is told before it joins. */
export interface Joining {
  language: Language;
  locked: boolean;
  /** The room makes names up. */
  generated?: true;
  /** The names to pick from, if there is a class list. */
  list?: { name: string; taken: boolean }[];
}

export interface ClaimStatus {
  status: 'waiting' | 'approved' | 'refused';
}

export interface NewClaim extends ClaimStatus {
  /** It works once the claim is approved. */
  token: string;
  /** For asking after the claim. */
  ticket: string;
  /** Null unless it is waiting. */
  number: number | null;
}

export interface ResultListing {
  id: EntrantId;
  name: string;
  /** Null when nobody scored. */
  place: number | null;
  score: number;
  /** Towards the night. */
  points: number;
  joker: boolean;
  money: Money | null;
  /** The name of the member who played for the team. */
  sent: string | null;
}

/** An item that has begun. `results` is null for anything but a finished round. */
export type PlayedListing = Pick<Item, 'id' | 'kind' | 'title'> & {
  round: { game: string; counts: Counting; multiplier: number } | null;
  results: ResultListing[] | null;
  prize: Prize | null;
  /** It has a report of every answer. */
  reported: boolean;
};

/** Where the evening stands. */
export interface EveningView {
  /** The room is following a running order, as against playing games off the cuff. */
  planned: boolean;
  /** The latest items to have begun, oldest first. */
  played: PlayedListing[];
  /** The id of the one that is on now. */
  current: ItemId | null;
  /** The prepared round that is being played, or else is next, among all of them. From 1. */
  progress: { number: number; of: number } | null;
  /** As `room.setRunningOrder` takes them. */
  upcoming: Item[];
  /** By item, why a round to come may run out of questions. */
  shortages: Record<ItemId, string>;
  /** Those who are level at the next round's cut, and how many of them can go through. */
  tie: { places: number; between: { id: EntrantId; name: string }[] } | null;
  inTeams: boolean;
  joining: TeamRules['joining'];
  teams: TeamListing[];
  /** In an evening of teams, those who have none. */
  teamless: PersonId[];
  standings: Score[];
  /** The titles of the standings' `rounds`. */
  rounds: string[];
  /** Null while they are not allowed. `open` are the rounds that one can be played on. */
  jokers: { open: { id: ItemId; title: string }[]; played: Record<EntrantId, Joker> } | null;
  /** Those who were removed, and whose names are still kept. */
  departed: { id: PersonId; name: string }[];
}

type SeatListing = Omit<SeatRole, 'label' | 'standIn'> & { label: string; standIn?: string };

export interface OperatorView {
  revision: number;
  language: Language;
  players: RosterEntry[];
  claims: { open: boolean; waiting: ClaimListing[] };
  admission: AdmissionView;
  game: GameView | null;
  hint: string;
  /** What the latest undo or redo did, until the next move. */
  undone: string | null;
  evening: EveningView;
  actions: AvailableAction[];
  /** Why each other control of this scene cannot be used. */
  blocked: Record<string, string>;
  code: string;
  scene: string;
  moment: number;
  locked: boolean;
  codeHidden: boolean;
  stageOnPhones: boolean;
  /** The buzzer check is on. */
  checking: boolean;
  muted: boolean;
  address: string;
  addresses: string[];
  displays: number;
  /** The screens that could play the sound. */
  speakers: Speaker[];
  staging: Staging;
  /** Why the room's last save failed, until one works. */
  notSaving: string | null;
  /** `generation` rises each time the link is revoked. */
  quizmaster: { generation: number; tablets: number };
  rehearsal: boolean;
  /** The round in play, or the next. `item` is null unless it is a prepared one that has yet to begin. */
  setup: { game: string; options: Record<string, unknown>; seats: SeatListing[]; item: ItemId | null };
  preferences: Preferences;
  questions: QuestionSupply;
}

interface VerdictButton {
  label: string;
  /** Why it cannot be pressed now. */
  blocked: string | null;
}

export interface QuizmasterView {
  language: Language;
  moment: number;
  /** The round. Null in the lobby. */
  title: string | null;
  /** What the room sees in place of the game, and an interval's clock. */
  paused: { title: string; clock: Countdown | null } | null;
  prompt: {
    /** Goes back with a verdict, which then counts for this answer or not at all. */
    turn: string;
    question: Question | null;
    lettered: boolean;
    next: Question | null;
    answering: string | null;
    standing: string;
    clock: Countdown | null;
    marking: NonNullable<Prompt['marking']> | null;
    right: VerdictButton | null;
    half: VerdictButton | null;
    wrong: VerdictButton | null;
  } | null;
}

/** It counts those not yet asked in this room: of the round's, or in the lobby of those chosen for a game off the cuff. */
export interface QuestionSupply extends Counts {
  /** In the question files. */
  problems: Problem<string>[];
  /** Null during a game. */
  setup: {
    choice: QuestionChoice & { packs: string[] };
    packs: PackListing[];
    /** Of the chosen packs. */
    categories: Category[];
    /** How many of the chosen questions no room has asked. */
    fresh: number;
    shortage: string | null;
  } | null;
}

export interface Presence {
  speakers?: Speaker[];
  /** Those connected, each with their link's quality once it has been timed. */
  players: ReadonlyMap<PersonId, LinkQuality | null>;
  notSaving?: string | null;
  displays: number;
  /** The quizmaster's. */
  tablets?: number;
}

/** The parts of a screen's view that changed. The first update of a connection has all of them. */
export interface Update {
  operator?: OperatorView;
  quizmaster?: QuizmasterView;
  display?: DisplayView;
  audience?: AudienceView;
  player?: PlayerView;
  /** Whether this is the one screen that plays the sound. A new connection is not. */
  sounding?: boolean;
  /** When the cues that come with it left the server. A phone that shows the stage learns from it how late it hears. */
  cuedAt?: Instant;
  cues?: string[];
}

export type Views = Omit<Update, 'cues'>;

/** `[value]` replaces, `[]` removes, and an object patches the fields that it names. An array's include its `length`. */
export type Patch = [unknown] | [] | { [field: string]: Patch };

/** An update as it travels: a part that the screen already holds comes as a patch, or not at all. */
export interface Sent extends Update {
  patches?: Record<string, Patch>;
}

export interface ServerEvents {
  /** Names the build that the server's pages come from. */
  hello: (build: string) => void;
  update: (sent: Sent) => void;
  /** This screen's proof no longer holds, and reconnecting would not help. */
  dismissed: (reason: Reason) => void;
}

export interface ClientEvents {
  command: (command: Command, ack: (ack: Ack) => void) => void;
  time: (ack: (now: Instant) => void) => void;
  /** Sent as the answer to `time` arrives, so that the server times the link for itself. */
  heard: () => void;
  /** Asks that each later ping carry a stamp, so that the screen need not keep asking the time. */
  stampPings: () => void;
  /** Offers this screen to play the sound. Sent on each connection, and when the report changes. */
  speaker: (report: SpeakerReport) => void;
}

export interface SavedSeat {
  /** As the file has it. */
  id: string;
  name: string;
  bot: BotLevel | null;
  /** Who takes it in this room. Null brings in a new player. */
  taker: PersonId | null;
}

export interface SavePreview {
  title: string;
  seats: SavedSeat[];
  /** As `room.loadGame` takes it. */
  file: object;
}

export interface RoomListing {
  code: string;
  operatorKey: string;
  updatedAt: Instant;
  people: number;
  game: string | null;
  /** It is damaged, or from a newer Showcaller. Opening it says which. */
  unreadable?: true;
  rehearsal: boolean;
  /** Empty for none. */
  title: string;
  /** Null if nothing has been played, or that was before the date was kept. */
  playedAt: Instant | null;
  /** Those who share the lead. They have won once it is `finished`. */
  winners: string[];
  /** How many share the lead, where that is more than `winners` names. */
  tied?: number;
  finished: boolean;
}

export interface RoomPage {
  /** How many rooms match, on all pages. */
  total: number;
  rooms: RoomListing[];
}

export interface HostView {
  mayCreate: boolean;
  /** Null without the host key. */
  rooms: RoomListing[] | null;
  /** With the host key: how many days a room is kept after its last change. Null is for ever. */
  keepDays?: number | null;
}
