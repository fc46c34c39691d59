import type { PersonId } from '../../engine/action';
import { findPerson } from '../people/roster';
import type { Room } from '../room';
import { isHeld } from '../stage/state';
import type { CeremonyScene } from './state';

/** The one that is on, and those to come. Nobody is introduced once they have been removed. */
export const scenesOf = (room: Room): CeremonyScene[] =>
  room.ceremony?.scenes.filter((scene) => scene.kind !== 'introduction' || !findPerson(room, scene.person)?.removed) ??
  [];

export const sceneOn = (room: Room): CeremonyScene | undefined => scenesOf(room)[0];

/** Whoever has yet to walk on. */
export const unannounced = ({ ceremony }: Room): PersonId | undefined =>
  ceremony?.hidden ?? ceremony?.scenes.slice(1).find((scene) => scene.kind === 'walkOn')?.person;

/** The room cannot see the game, so its bots and phones wait. */
export const isCovered = (room: Room): boolean => isHeld(room.staging) || sceneOn(room) !== undefined;
