import { Refusal } from '../../refusal';
import type { Room } from '../room';
import { animalAt } from './avatars';
import { nameKey } from './names';
import { addPerson, holderOf, unusedName } from './roster';
import { vet } from './vetting/vet';

/** How many there are shares no factor with how many animals, so every pair comes up before one comes again. */
const TRAITS = (
  'Brave Bright Calm Clever Cosmic Daring Dashing Eager Fearless Friendly Gentle Golden Happy Jolly Keen Kind Lively ' +
  'Lucky Merry Mighty Nimble Noble Plucky Quick Royal Snowy Speedy Sunny Swift Wise Witty'
).split(' ');

/** The animal is the one in their avatar. */
function generatedName(room: Room): string {
  const place = room.people.length;
  const animal = animalAt(place).replace(/^./, (first) => first.toUpperCase());
  return unusedName(room, `${TRAITS[(place * 7 + room.code.charCodeAt(0)) % TRAITS.length]} ${animal}`);
}

/** The name that the room itself gives them, or null if what they typed is theirs. */
function givenName(room: Room, typed: string): string | Refusal | null {
  const { names, list } = room.admission;
  if (names === 'generated') return generatedName(room);
  if (names !== 'listed') return null;
  const key = nameKey(typed);
  return list.find((name) => nameKey(name) === key) ?? new Refusal('name-unlisted', 'Pick your name from the list.');
}

/** `phones` are the digests of the tokens that one phone has, or had. */
export const keptOut = ({ admission }: Room, ...phones: (string | undefined)[]): Refusal | false =>
  admission.keptOut.some(({ phone }) => phones.includes(phone)) &&
  new Refusal('kept-out', 'The host has removed this phone from the room. Ask them to let it back in.');

/** Joining again with the same token changes nothing, so a phone that missed the answer can ask twice. */
export function join(room: Room, typed: string, phone: string): Room | Refusal {
  if (holderOf(room, phone)) return room;
  if (room.locked) return new Refusal('room-locked', 'This room is locked. Ask the host to let you in.');
  const given = givenName(room, typed);
  if (given instanceof Refusal) return given;
  const joined = addPerson(room, given ?? typed, phone);
  return joined instanceof Refusal ? joined : vet(room, joined, given !== null);
}
