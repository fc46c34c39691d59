import { z } from 'zod';
import { asIssue } from '../params';
import { msg } from '../language/words';
import type { AvailableAction } from '../protocol';
import type { Refusal } from '../refusal';
import type { ActionSpec, Occasion } from '../engine/action';
import type { Room, Site } from './room';
import { tidyText } from './people/names';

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

export const gameId = z.string().max(40);

export const seating = z.record(z.string().max(40), z.array(personId));

export const line = (longest: number) => z.string().max(longest).overwrite(tidyText);

export const someOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z
    .strictObject(shape)
    .partial()
    .refine((change) => Object.keys(change).length > 0, asIssue(msg('Name at least one setting.')));
