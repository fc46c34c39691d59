import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { offerPhoto } from '@/lib/room/people/photos';
import { findPerson, holderOf, idAt } from '@/lib/room/people/roster';
import type { Room } from '@/lib/room/room';
import { barePhoto } from '../library/bare-photo';
import { digest } from '../secrets';
import type { OpenRoom } from './rooms';

export const NOT_A_PLAYER = new Refusal('unauthorised', msg('That needs the token of a phone in this room.'));

/** One answer for what is waiting and what does not exist, so that a guess learns nothing. */
const NO_PHOTO = new Refusal('unknown-media', msg('That photo is not here, or is not being shown.'));

export async function addPhoto({ live }: OpenRoom, phone: string, given: Buffer): Promise<{ id: string } | Refusal> {
  const bytes = barePhoto(given);
  if (bytes instanceof Refusal) return bytes;
  const data = bytes.toString('base64');
  const id = digest(phone + data).slice(0, 20);
  const outcome = await live.submit(null, (before) => {
    const person = holderOf(before, phone);
    const room = person ? offerPhoto(before, person.id, { id, data }) : NOT_A_PLAYER;
    return room instanceof Refusal ? room : { room, cues: [] };
  });
  return outcome instanceof Refusal ? outcome : { id };
}

/** Until it is approved, only for the operator and for its owner's `phone`. */
export function servePhoto(room: Room, id: string, asker: { operates: boolean; phone: string }): Response | Refusal {
  const photo = room.photos.find((one) => one.id === id);
  const owner = photo && findPerson(room, idAt(photo.serial));
  if (!owner || !(owner.photo === id || asker.operates || owner.phone === asker.phone)) return NO_PHOTO;
  // A browser that cached it would keep it after its owner was forgotten.
  const headers = { 'Content-Type': 'image/jpeg', 'Cache-Control': 'no-store' };
  return new Response(Buffer.from(photo.data, 'base64'), { headers });
}
