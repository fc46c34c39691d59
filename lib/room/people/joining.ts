import { msg, type Words } from '../../language/words';
import { Refusal } from '../../refusal';
import type { Room } from '../room';

import { nameKey } from './names';
import { addPerson, holderOf, unusedName } from './roster';
import { vet } from './vetting/vet';
import type { Say } from '../../language/translator';

/** How many there are shares no factor with how many animals, so every pair comes up before one comes again. */
const TRAITS = msg(
  'list of words that fit any animal|Brave, Bright, Calm, Clever, Cosmic, Daring, Dashing, Eager, Fearless, Friendly, Gentle, Golden, Happy, Jolly, Keen, Kind, Lively, Lucky, Merry, Mighty, Nimble, Noble, Plucky, Quick, Royal, Snowy, Speedy, Sunny, Swift, Wise, Witty',
);

/** In the order of the avatars, so that a name goes with its face. */
const ANIMALS = msg(
  'list in this order|Fox, Panda, Owl, Frog, Cat, Bear, Rabbit, Penguin, Lion, Koala, Tiger, Mouse, Duck, Octopus, Deer, Seal',
);

function generatedName(room: Room, say: Say): string {
  const place = room.people.length;
  const pick = (list: Words, at: number) => {
    const words = say(list).split(', ');
    return words[at % words.length] ?? '';
  };
  const [trait, animal] = [pick(TRAITS, place * 7 + room.code.charCodeAt(0)), pick(ANIMALS, place)];
  return unusedName(room, say(msg('made up name|{trait} {animal}', { trait, animal })));
}

/** The name that the room itself gives them, or null if what they typed is theirs. */
function givenName(room: Room, typed: string, say: Say): string | Refusal | null {
  const { names, list } = room.admission;
  if (names === 'generated') return generatedName(room, say);
  if (names !== 'listed') return null;
  const key = nameKey(typed);
  return (
    list.find((name) => nameKey(name) === key) ?? new Refusal('name-unlisted', msg('Pick your name from the list.'))
  );
}

/** `phones` are the digests of the tokens that one phone has, or had. */
export const keptOut = ({ admission }: Room, ...phones: (string | undefined)[]): Refusal | false =>
  admission.keptOut.some(({ phone }) => phones.includes(phone)) &&
  new Refusal('kept-out', msg('The host has removed this phone from the room. Ask them to let it back in.'));

/** Joining again with the same token changes nothing, so a phone that missed the answer can ask twice. */
export function join(room: Room, typed: string, phone: string, say: Say): Room | Refusal {
  if (holderOf(room, phone)) return room;
  if (room.locked) return new Refusal('room-locked', msg('This room is locked. Ask the host to let you in.'));
  const given = givenName(room, typed, say);
  if (given instanceof Refusal) return given;
  const joined = addPerson(room, given ?? typed, phone);
  return joined instanceof Refusal ? joined : vet(room, joined, given !== null, say);
}
