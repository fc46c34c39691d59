import { msg } from '@/lib/language/words';
import { upgradeState, versionOf } from '@/lib/engine/game';
import { findPerson } from '@/lib/room/people/roster';
import { gameOf, newRoom, type Play, type Room, type Site, type Step } from '@/lib/room/room';
import type { Played } from '@/lib/room/rounds/state';
import { summaryOf, type Summary } from '@/lib/room/views/summary';
import type { Instant } from '@/lib/timing/time';
import { readFormat1 } from './format-1';
import { packed, unpacked } from './id-runs';
import { damaged, readPart, type Kind } from './shapes';
import type { Commit, Part, StoredHead, StoredRoom } from './store';
import { Explained } from '../faults';

// How a room is laid out in a store: one head that every batch rewrites, and parts that are written when they change.

export const FORMAT = 3;

const PREFERENCES = 'preferences';

/** The key of a question that this room has asked. */
const ASKED = 'asked';

/** The same for a rehearsal. */
const REHEARSED = 'rehearsed';

/** The ids of the commands that one batch accepted. */
export const RECEIPT = 'receipt';

/** The fields that are kept as parts, and their kinds: a part for each item of a list, and one for each of the others. */
const LISTS = {
  people: 'person',
  held: 'held',
  photos: 'photo',
  teams: 'team',
  played: 'played',
  decks: 'deck',
  submissions: 'submitted',
  sheets: 'sheet',
  past: 'past',
  future: 'future',
  log: 'log',
  asked: ASKED,
} as const;
const WHOLES = {
  play: 'play',
  upcoming: 'upcoming',
  lobby: 'lobby',
  night: 'night',
  admission: 'admission',
  preferences: PREFERENCES,
} as const;

type Field = keyof typeof LISTS | keyof typeof WHOLES;

const KINDS: Record<Field, Kind> = { ...LISTS, ...WHOLES };
const FIELDS = Object.keys(KINDS) as Field[];

const APART = new Set<string>([...FIELDS, 'code', 'revision']);

type Head = Omit<Room, Field | 'code' | 'revision'> & {
  format: number;
  /** So that rooms can be listed without their parts. */
  summary: Summary;
};

const kindOf = (field: Field, { rehearsal }: Room): Kind => (field === 'asked' && rehearsal ? REHEARSED : KINDS[field]);

const itemsOf = (field: Field, room: Room): unknown[] => (field in LISTS ? (room[field] as unknown[]) : [room[field]]);

/** Items with a serial keep their places as others come and go. Places rise along a list. */
function placeAt(field: Field, items: unknown[], index: number): number {
  if (index >= items.length) return Infinity;
  return field in LISTS ? ((items[index] as { serial?: number }).serial ?? index) : 0;
}

function writeItem(kind: Kind, item: unknown): unknown {
  if (kind === 'play') return packed(item as Play | null);
  return kind === 'past' || kind === 'future' ? { ...(item as Step), play: packed((item as Step).play) } : item;
}

/** Walks both lists side by side. Rooms are immutable, so a part has changed exactly when it is another object. */
function noteChanges({ put, remove }: Commit, field: Field, kind: Kind, before: unknown[], after: unknown[]): void {
  // A full undo history moves along by one at every press, and reading each step for its place is slow.
  const keepsPlaces = (after[0] as { serial?: number } | null | undefined)?.serial !== undefined;
  for (let old = 0, index = 0; old < before.length || index < after.length;) {
    if (before[old] === after[index] && (keepsPlaces || old === index)) {
      old++;
      index++;
      continue;
    }
    const was = placeAt(field, before, old);
    const place = placeAt(field, after, index);
    if (was < place) remove.push({ kind, place: was });
    else if (was > place || before[old] !== after[index])
      put.push({ kind, place, json: JSON.stringify(writeItem(kind, after[index])) });
    if (was <= place) old++;
    if (was >= place) index++;
  }
}

export function commitOf(before: Room, after: Room, at: Instant): Commit {
  const head: Record<string, unknown> = { format: FORMAT, summary: summaryOf(after) };
  for (const field in after) if (!APART.has(field)) head[field] = after[field as keyof Room];
  const commit: Commit = { revision: after.revision, at, head: JSON.stringify(head), put: [], remove: [] };
  for (const field of FIELDS) {
    if (before[field] !== after[field])
      noteChanges(commit, field, kindOf(field, after), itemsOf(field, before), itemsOf(field, after));
  }
  return commit;
}

const TOO_NEW = msg('It was saved by a newer Showcaller. Upgrade to open it.');

function formatOf({ head }: Pick<StoredHead, 'head'>): number {
  const { format } = readPart<Head>('format', head);
  if (format > FORMAT) throw new Explained(TOO_NEW);
  return format;
}

/** Format 2 needs no upgrade: the English that it holds is still shown, and its lists of ids are read as they are. */
export const isOutdated = (stored: Pick<StoredHead, 'head'>): boolean => formatOf(stored) === 1;

/** Null for a room in an older format, which has to be read whole. */
export const readSummary = (stored: Pick<StoredHead, 'head'>): Summary | null =>
  isOutdated(stored) ? null : readPart<Head>('head', stored.head).summary;

/** The first commit to a room in an older format, which replaces every part that the format had changed. */
export function rewriteOf({ parts }: StoredRoom, after: Room, at: Instant): Commit {
  const blank = newRoom(after.code);
  // Asked questions keep their rows, whose times say when they were asked.
  const stored = parts.flatMap(({ kind, json }) =>
    kind === kindOf('asked', after) ? readPart<string>(ASKED, json) : [],
  );
  const commit = commitOf({ ...blank, asked: stored }, after, at);
  const written = new Set(commit.put.map(({ kind, place }) => `${kind} ${place}`));
  const kept = [RECEIPT, ASKED, REHEARSED];
  const stale = parts.filter(({ kind, place }) => !kept.includes(kind) && !written.has(`${kind} ${place}`));
  return { ...commit, remove: [...commit.remove, ...stale.map(({ kind, place }) => ({ kind, place }))] };
}

function upgraded<P extends Pick<Play, 'game' | 'version' | 'state'>>(play: P | null, site: Site): P | null {
  if (!play) return null;
  const game = gameOf(play, site);
  if (play.version > versionOf(game)) throw new Explained(TOO_NEW);
  return { ...play, version: versionOf(game), state: upgradeState(game, play.version, play.state) };
}

function readItem(kind: Kind, { json }: Part, site: Site): unknown {
  if (kind === 'play') return upgraded(unpacked(readPart<Play | null>(kind, json)), site);
  if (kind === 'played') {
    const item = readPart<Played>(kind, json);
    return item.kept ? { ...item, kept: upgraded(item.kept, site) } : item;
  }
  if (kind !== 'past' && kind !== 'future') return readPart(kind, json);
  const step = readPart<Step>(kind, json);
  return { ...step, play: upgraded(unpacked(step.play), site) };
}

function checked(room: Room): Room {
  // With a person missing, the next to join would be given another's id.
  if (room.people.some((person) => findPerson(room, person.id) !== person)) throw damaged('person');
  return room;
}

/** The room that a commit leaves: the inverse of `commitOf`. */
export function withCommit(before: Room, { revision, head: json, put, remove }: Omit<Commit, 'at'>, site: Site): Room {
  if (isOutdated({ head: json })) throw new Error('An older Showcaller is using this room. Upgrade it.');
  const { format: _format, summary: _summary, ...head } = readPart<Head>('head', json);
  const room = { ...before, ...head, revision };
  for (const field of FIELDS) {
    const kind = kindOf(field, room);
    const [added, gone] = [put.filter((part) => part.kind === kind), remove.filter((part) => part.kind === kind)];
    if (added.length + gone.length === 0) continue;
    const items = new Map(itemsOf(field, room).map((item, index, all) => [placeAt(field, all, index), item]));
    for (const { place } of gone) items.delete(place);
    for (const part of added) items.set(part.place, readItem(kind, part, site));
    const list = [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
    // A part that is not stored has its default.
    Object.assign(room, { [field]: field in LISTS ? list : list.length > 0 ? list[0] : newRoom(room.code)[field] });
  }
  // Those that were stored before a setting existed take its default.
  if (room.preferences !== before.preferences) room.preferences = newRoom(room.code, room.preferences).preferences;
  return checked(room);
}

export const readRoom = (stored: StoredRoom, site: Site): Room =>
  isOutdated(stored)
    ? checked(readFormat1(stored, site, (play) => upgraded(play, site)))
    : withCommit(newRoom(stored.code), { ...stored, put: stored.parts, remove: [] }, site);
