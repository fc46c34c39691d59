import { msg } from '../../language/words';
import { MAX_EVER_JOINED } from '../../limits';
import { memo } from '../../memo';
import { withoutUndefined } from '../../objects';
import { Refusal } from '../../refusal';
import type { PersonId } from '../../engine/action';
import type { BotLevel } from '../../engine/bot-levels';
import { alike, keysOf, newName, type NameKeys } from './look-alikes';
import type { Held } from './vetting/state';
import type { Person, Room } from '../room';
import type { Say } from '../../language/translator';

export const MAX_PEOPLE = 1000;

export const present = ({ people }: Room): readonly Person[] => people.filter((person) => !person.removed);

// People are never deleted, so an id is a place in the list.
export const idAt = (place: number): PersonId => `p${place + 1}`;
export const placeOf = (id: PersonId): number => Number(id.slice(1)) - 1;

export function findPerson(room: Pick<Room, 'people'>, id: PersonId): Person | undefined {
  const person = room.people[placeOf(id)];
  return person?.id === id ? person : undefined;
}

export const nobody = (id: PersonId): Refusal =>
  new Refusal('unknown-player', msg('Nobody in this room has the id "{id}".', { id }));

// Asked for after every press, while the seats seldom change.
const seated = memo<ReadonlySet<PersonId>>();

export function seatedIn({ play }: Room): ReadonlySet<PersonId> {
  const seats = play?.seats ?? {};
  return seated(seats, [], () => new Set(Object.values(seats).flat()));
}

export const isSeated = (room: Room, id: PersonId): boolean =>
  Object.values(room.play?.seats ?? {}).some((holders) => holders.includes(id));

/** Everyone present, and anyone removed whose seat the running game still needs played. */
export const listed = (room: Room): Person[] => room.people.filter(({ id, removed }) => !removed || isSeated(room, id));

export const unlisted = (room: Room, id: PersonId): Refusal | false =>
  !listed(room).some((person) => person.id === id) && nobody(id);

// Each join is checked against every name, and normalising one is slow.
const knownKeys = new WeakMap<Person | Held, NameKeys>();

function keysFor(owner: Person | Held): NameKeys {
  const keys = knownKeys.get(owner) ?? keysOf('name' in owner ? owner.name : owner.value);
  knownKeys.set(owner, keys);
  return keys;
}

/** Whoever has this name, one that looks like it, or such a name waiting for the host. */
export function namesake(room: Room, name: string, self?: PersonId): Person | undefined {
  const keys = keysOf(name);
  const likes = listed(room).filter((person) => person.id !== self && alike(keysFor(person), keys));
  const asks = (one: Held) => one.kind === 'name' && one.id !== self && alike(keysFor(one), keys);
  // A room from an earlier version can hold two look-alikes.
  return (
    likes.find((person) => keysFor(person).key === keys.key) ??
    likes[0] ??
    room.held.filter(asks).flatMap(({ id }) => findPerson(room, id) ?? [])[0]
  );
}

export function freeName(room: Room, typed: string, self?: PersonId): string | Refusal {
  const name = newName(typed);
  if (name instanceof Refusal) return name;
  const holder = namesake(room, name, self);
  if (!holder) return name;
  return new Refusal(
    'name-taken',
    alike(keysFor(holder), keysOf(name))
      ? msg('Someone here is already called {name}. If this is someone else, add an initial or an emoji.', {
          name: holder.name,
        })
      : msg('Someone here has asked for that name. If this is someone else, add an initial or an emoji.'),
  );
}

/** The first that is free, from this number up. */
export function neutralName(room: Room, number: number, say: Say): string {
  const name = say(msg('Player {number}', { number }));
  return namesake(room, name) ? neutralName(room, number + 1, say) : name;
}

/** A bot that plays for nobody. */
export const isComputer = ({ bot, phone }: Person): boolean => bot !== null && phone === null;

/** The name, with a number after it if someone here has it already. */
export function unusedName(room: Room, name: string): string {
  for (let number = 1; ; number++) {
    const tried = number === 1 ? name : `${[...name].slice(0, 19).join('')} ${number}`;
    if (!(freeName(room, tried) instanceof Refusal)) return tried;
  }
}

export function noSpace(room: Room): Refusal | false {
  if (room.people.length >= MAX_EVER_JOINED)
    return new Refusal(
      'room-full',
      msg('{most} people have been through this room. The host needs a new room.', { most: MAX_EVER_JOINED }),
    );
  const full = present(room).length >= MAX_PEOPLE;
  return full && new Refusal('room-full', msg('This room is full: it holds {most} people.', { most: MAX_PEOPLE }));
}

export function addPerson(
  room: Room,
  typed: string,
  phone: string | null,
  bot: BotLevel | null = null,
): Room | Refusal {
  const name = noSpace(room) || freeName(room, typed);
  if (name instanceof Refusal) return name;
  return { ...room, people: [...room.people, { id: idAt(room.people.length), name, phone, bot, removed: false }] };
}

/** A field that is set to undefined goes, as it would from the stored person. */
export function changePerson(room: Room, id: PersonId, change: Partial<Omit<Person, 'id'>>): Room {
  const people = room.people.map((person) => (person.id === id ? withoutUndefined({ ...person, ...change }) : person));
  return { ...room, people };
}

const holders = memo<Map<string | null, Person>>();

/** Asked for every phone at every move, so the roster is indexed. */
export const holdersOf = ({ people }: Room): ReadonlyMap<string | null, Person> =>
  holders(people, [], () => new Map(people.map((person) => [person.phone, person])));

export const holderOf = (room: Room, phone: string): Person | undefined => holdersOf(room).get(phone);
