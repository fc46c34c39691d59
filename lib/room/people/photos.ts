import { msg } from '../../language/words';
import type { PersonId } from '../../engine/action';
import { MAX_PHOTOS } from '../../limits';
import { Refusal } from '../../refusal';
import type { Room } from '../room';
import { changePerson, findPerson, placeOf } from './roster';
import { dropHeld, hold } from './vetting/held';
import type { Photo } from './vetting/state';

/** Whether it was shown or waiting. */
export function withoutPhoto(before: Room, id: PersonId): Room {
  const photos = before.photos.filter(({ serial }) => serial !== placeOf(id));
  if (photos.length === before.photos.length) return before;
  const room = dropHeld({ ...before, photos }, (one) => one.id === id && one.kind === 'photo');
  return findPerson(room, id)?.photo ? changePerson(room, id, { photo: undefined }) : room;
}

/** It replaces the one that they had, and waits for the host. Sending the same one again changes nothing. */
export function offerPhoto(before: Room, id: PersonId, photo: Omit<Photo, 'serial'>): Room | Refusal {
  if (!before.admission.photos) return new Refusal('not-allowed', msg('The host has not turned photos on.'));
  if (before.photos.some((one) => one.id === photo.id)) return before;
  const room = withoutPhoto(before, id);
  if (room.photos.length >= MAX_PHOTOS)
    return new Refusal('room-full', msg('A room holds up to {most} photos.', { most: MAX_PHOTOS }));
  const photos = [...room.photos, { ...photo, serial: placeOf(id) }].sort((a, b) => a.serial - b.serial);
  return hold({ ...room, photos }, { id, kind: 'photo', value: photo.id, rude: false });
}

export const withoutFace = (room: Room, id: PersonId): Room =>
  changePerson(withoutPhoto(room, id), id, { line: undefined });
