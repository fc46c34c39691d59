import type { Instant } from '@/lib/clock/time';
import { upgradeState, versionOf } from '@/lib/room/game';
import {
  gameOf,
  newRoom,
  type LogEntry,
  type Night,
  type Person,
  type Play,
  type Preferences,
  type Room,
  type Site,
  type Step,
} from '@/lib/room/room';
import { findPerson, present } from '@/lib/room/roster';
import { damaged, readPart, type Kind } from './shapes';
import type { Commit, Part, StoredHead } from './store';

// How a room is laid out in a store: one head that every batch rewrites, and parts that are written when they change.

const FORMAT = 1;

export const PREFERENCES = 'preferences';

/** A question's key. Across all rooms, these are the library's memory. */
export const ASKED = 'asked';

/** The same for a rehearsal, which the library does not remember. */
const REHEARSED = 'rehearsed';

/** The ids of the commands that one batch accepted. */
export const RECEIPT = 'receipt';

const BESIDE = [
  'code',
  'revision',
  'people',
  'past',
  'future',
  'log',
  'night',
  'asked',
  'questions',
  PREFERENCES,
] as const;

type Head = Omit<Room, (typeof BESIDE)[number]> & {
  format: number;
  /** So that rooms can be listed without their parts. */
  headcount: number;
};

/** Rooms are immutable, so a part has changed exactly when it is another object. */
function changes<T>(kind: string, before: readonly T[], after: readonly T[], placeOf = (_: T, index: number) => index) {
  if (before === after) return { put: [], remove: [] };
  const gone = new Map(before.map((item, index) => [placeOf(item, index), item]));
  const put: Part[] = [];
  after.forEach((item, index) => {
    const place = placeOf(item, index);
    if (gone.get(place) !== item) put.push({ kind, place, json: JSON.stringify(item) });
    gone.delete(place);
  });
  return { put, remove: [...gone.keys()].map((place) => ({ kind, place })) };
}

export function commitOf(before: Room, after: Room, at: Instant): Commit {
  const small = Object.entries(after).filter(([field]) => !BESIDE.some((beside) => beside === field));
  const head = { format: FORMAT, ...Object.fromEntries(small), headcount: present(after).length };
  const all = [
    changes('person', before.people, after.people),
    changes('past', before.past, after.past, (step) => step.serial),
    changes('future', before.future, after.future, (step) => step.serial),
    changes('log', before.log, after.log, (entry) => entry.serial),
    changes('night', [before.night], [after.night]),
    changes(after.rehearsal ? REHEARSED : ASKED, before.asked, after.asked),
    changes('questions', [before.questions], [after.questions]),
    changes(PREFERENCES, [before.preferences], [after.preferences]),
  ];
  return {
    revision: after.revision,
    at,
    head: JSON.stringify(head),
    put: all.flatMap(({ put }) => put),
    remove: all.flatMap(({ remove }) => remove),
  };
}

export const tooNew = (what: string) => new Error(`${what} was saved by a newer Showcaller. Upgrade to open it.`);

function upgraded(play: Play | null, site: Site): Play | null {
  if (!play) return null;
  const game = gameOf(play, site);
  if (play.version > versionOf(game)) throw tooNew(`This game of ${game.title}`);
  return { ...play, version: versionOf(game), state: upgradeState(game, play.version, play.state) };
}

export function readHead({ code, head }: StoredHead): Head {
  if (readPart<Head>('format', head).format > FORMAT) throw tooNew(`Room ${code}`);
  return readPart('head', head);
}

export function readRoom(stored: StoredHead & { parts: Part[] }, site: Site): Room {
  const { format: _format, headcount: _headcount, ...head } = readHead(stored);
  const read = <T>(kind: Kind) =>
    stored.parts.filter((part) => part.kind === kind).map(({ json }) => readPart<T>(kind, json));
  const steps = (kind: Kind) => read<Step>(kind).map((step) => ({ ...step, play: upgraded(step.play, site) }));
  const blank = newRoom(stored.code, read<Preferences>(PREFERENCES)[0]);
  const room = {
    ...blank,
    ...head,
    revision: stored.revision,
    play: upgraded(head.play, site),
    people: read<Person>('person'),
    past: steps('past'),
    future: steps('future'),
    log: read<LogEntry>('log'),
    night: read<Night>('night')[0] ?? blank.night,
    asked: read<string>(head.rehearsal ? REHEARSED : ASKED),
    questions: read<Room['questions']>('questions')[0] ?? [],
  };
  // With a person missing, the next to join would be given another's id.
  if (room.people.some((person) => findPerson(room, person.id) !== person)) throw damaged('person');
  return room;
}
