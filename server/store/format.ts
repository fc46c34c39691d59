import type { Instant } from '@/lib/timing/time';
import { upgradeState, versionOf } from '@/lib/engine/game';
import { gameOf, newRoom, type Play, type Room, type Site, type Step } from '@/lib/room/room';
import { findPerson, present } from '@/lib/room/people/roster';
import { damaged, readPart, type Kind } from './shapes';
import type { Commit, Part, StoredHead, StoredRoom } from './store';

// How a room is laid out in a store: one head that every batch rewrites, and parts that are written when they change.

export const FORMAT = 1;

export const PREFERENCES = 'preferences';

/** A question's key. Across all rooms, these are the library's memory. */
export const ASKED = 'asked';

/** The same for a rehearsal, which the library does not remember. */
const REHEARSED = 'rehearsed';

/** The ids of the commands that one batch accepted. */
export const RECEIPT = 'receipt';

/** The fields that are kept as parts, and their kinds: a part for each item of a list, and one for each of the others. */
const LISTS = { people: 'person', past: 'past', future: 'future', log: 'log', asked: ASKED } as const;
const WHOLES = { night: 'night', questions: 'questions', preferences: PREFERENCES } as const;

type Field = keyof typeof LISTS | keyof typeof WHOLES;

const KINDS: Record<Field, Kind> = { ...LISTS, ...WHOLES };
const FIELDS = Object.keys(KINDS) as Field[];

const APART = new Set<string>([...FIELDS, 'code', 'revision']);

type Head = Omit<Room, Field | 'code' | 'revision'> & {
  format: number;
  /** So that rooms can be listed without their parts. */
  headcount: number;
};

const kindOf = (field: Field, { rehearsal }: Room): Kind => (field === 'asked' && rehearsal ? REHEARSED : KINDS[field]);

type Item = { serial?: number };

const itemsOf = (field: Field, room: Room) => (field in LISTS ? room[field] : [room[field]]) as Item[];

/** Steps and log entries keep their places as older ones go. Places rise along a list. */
const placeAt = (items: Item[], index: number): number =>
  index < items.length ? (items[index]?.serial ?? index) : Infinity;

/** Walks both lists side by side. Rooms are immutable, so a part has changed exactly when it is another object. */
function noteChanges({ put, remove }: Commit, kind: Kind, before: Item[], after: Item[]): void {
  for (let old = 0, index = 0; old < before.length || index < after.length;) {
    if (old === index && before[old] === after[index]) {
      old = ++index;
      continue;
    }
    const was = placeAt(before, old);
    const place = placeAt(after, index);
    if (was < place) remove.push({ kind, place: was });
    else if (was > place || before[old] !== after[index]) put.push({ kind, place, json: JSON.stringify(after[index]) });
    if (was <= place) old++;
    if (was >= place) index++;
  }
}

export function commitOf(before: Room, after: Room, at: Instant): Commit {
  const head: Record<string, unknown> = { format: FORMAT, headcount: present(after).length };
  for (const field in after) if (!APART.has(field)) head[field] = after[field as keyof Room];
  const commit: Commit = { revision: after.revision, at, head: JSON.stringify(head), put: [], remove: [] };
  for (const field of FIELDS) {
    if (before[field] !== after[field])
      noteChanges(commit, kindOf(field, after), itemsOf(field, before), itemsOf(field, after));
  }
  return commit;
}

export const tooNew = (what: string) => new Error(`${what} was saved by a newer Showcaller. Upgrade to open it.`);

function upgraded(play: Play | null, site: Site): Play | null {
  if (!play) return null;
  const game = gameOf(play, site);
  if (play.version > versionOf(game)) throw tooNew(`This game of ${game.title}`);
  return { ...play, version: versionOf(game), state: upgradeState(game, play.version, play.state) };
}

export function readHead({ code, head }: Pick<StoredHead, 'code' | 'head'>): Head {
  if (readPart<Head>('format', head).format > FORMAT) throw tooNew(`Room ${code}`);
  return readPart('head', head);
}

function readItem(kind: Kind, { json }: Part, site: Site): unknown {
  if (kind !== 'past' && kind !== 'future') return readPart(kind, json);
  const step = readPart<Step>(kind, json);
  return { ...step, play: upgraded(step.play, site) };
}

/** The room that a commit leaves: the inverse of `commitOf`. */
export function withCommit(before: Room, { revision, head: json, put, remove }: Omit<Commit, 'at'>, site: Site): Room {
  const { format: _format, headcount: _headcount, ...head } = readHead({ code: before.code, head: json });
  const room = { ...before, ...head, revision, play: upgraded(head.play, site) };
  for (const field of FIELDS) {
    const kind = kindOf(field, room);
    const [added, gone] = [put.filter((part) => part.kind === kind), remove.filter((part) => part.kind === kind)];
    if (added.length + gone.length === 0) continue;
    const items = new Map<number, unknown>(itemsOf(field, room).map((item, index, all) => [placeAt(all, index), item]));
    for (const { place } of gone) items.delete(place);
    for (const part of added) items.set(part.place, readItem(kind, part, site));
    const list = [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
    Object.assign(room, { [field]: field in LISTS ? list : list[0] });
  }
  // Those that were stored before a setting existed take its default.
  if (room.preferences !== before.preferences) room.preferences = newRoom(room.code, room.preferences).preferences;
  // With a person missing, the next to join would be given another's id.
  if (room.people.some((person) => findPerson(room, person.id) !== person)) throw damaged('person');
  return room;
}

export const readRoom = (stored: StoredRoom, site: Site): Room =>
  withCommit(newRoom(stored.code), { ...stored, put: stored.parts, remove: [] }, site);
