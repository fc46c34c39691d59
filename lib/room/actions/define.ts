import { z } from 'zod';
import type { Action, ActionSpec, Occasion } from '../action';
import type { Room, Site } from '../room';

export type RoomContext = Occasion & { site: Site };

export type RoomAction = Action<Room, Site, RoomContext>;

export function roomAction<Params = object>(spec: ActionSpec<Room, Params, Site, RoomContext>): RoomAction {
  return spec;
}

export const personId = z.string().max(20);

/** Loose enough that an overlong name gets the message about names. */
export const typedName = z.string().max(2000);
