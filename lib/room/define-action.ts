import { z } from 'zod';
import type { AvailableAction } from '../protocol';
import type { Refusal } from '../refusal';
import type { ActionSpec, Occasion } from '../engine/action';
import type { Room, Site } from './room';

export type RoomContext = Occasion & { site: Site };

interface RoomSpec<Params> extends ActionSpec<Room, Params, Site, RoomContext> {
  /** For an action that is another, whichever fits the moment. That one follows `run`, and views list only that one. */
  standsFor?(
    room: Room,
    params: Params,
    site: Site,
    available: () => AvailableAction[],
  ): { action: string; params?: unknown } | Refusal;
}

export type RoomAction = RoomSpec<unknown>;

export function roomAction<Params = object>(spec: RoomSpec<Params>): RoomAction {
  return spec;
}

export const personId = z.string().max(20);

/** Loose enough that an overlong name gets the message about names. */
export const typedName = z.string().max(2000);
