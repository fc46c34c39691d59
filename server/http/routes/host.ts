import { z } from 'zod';
import { msg } from '@/lib/language/words';
import type { HostView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { isCode, tidyCode } from '@/lib/room/code';
import { languageSchema } from '@/lib/room/settings/actions';
import { isLocal } from '../../guard/access';
import { RoomList } from '../../host/room-list';
import { keepDays, keepDaysSchema, setDefaultBrand, setKeepDays } from '../../host/settings';
import { ShowLibrary } from '../../library/shows';
import { NO_ROOM } from '../../rooms/rooms';
import { bearer, languageOf, type Call } from '../call';
import { WRONG_KEY } from '../guards';
import { anObject, text, whole } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

const searchSchema = z.object({
  words: z.string().max(200).default(''),
  offset: z.coerce.number().int().min(0).default(0),
});
const newRoomSchema = z.object({
  rehearsal: z.boolean().optional(),
  show: z.string().optional(),
  language: languageSchema.optional(),
});
const retention = z.strictObject({ keepDays: keepDaysSchema });
const listings = z.array(
  z.looseObject({
    code: text,
    operatorKey: text,
    title: text,
    playedAt: z.number().nullable(),
    winners: z.array(text),
    tied: z.int().optional(),
    finished: z.boolean(),
  }),
);

/** The host's own data: their list of rooms, and their settings. */
export function hostRoutes({ rooms, eraser, door, capacity, services, publicUrl }: Setup) {
  const { api, isHost, forAnyone, asHost, asOperator } = newRoutes({ door });
  const list = new RoomList(services);
  const translatorFor = (call: Call) => services.site.translator(languageOf(call));
  const mayCreate = (call: Call) => isHost(call) || isLocal(call.env.incoming, publicUrl);

  async function create({ show: id, ...wanted }: z.infer<typeof newRoomSchema>, call: Call) {
    if (id === undefined) return rooms.create(wanted);
    if (!isHost(call)) return new Refusal('unauthorised', msg('Creating a room from a show needs the host key.'));
    const kept = await new ShowLibrary(services).find(id);
    return kept instanceof Refusal ? kept : rooms.create({ ...wanted, show: kept.show });
  }

  forAnyone('GET /host', {
    id: 'listRooms',
    summary: 'Whether you may create rooms and, with the host key, the latest ones',
    who: ['hostKey', 'anyone'],
    gives: z.looseObject({ mayCreate: z.boolean(), rooms: listings.nullable(), keepDays: keepDaysSchema.optional() }),
    async handle({ call }): Promise<HostView> {
      const known = isHost(call)
        ? { rooms: (await list.find('', 0, translatorFor(call))).rooms, keepDays: await keepDays(services.store) }
        : { rooms: null };
      return { mayCreate: mayCreate(call), ...known };
    },
  });

  asHost('PATCH /host', {
    id: 'setRetention',
    summary: 'Set how many days rooms are kept. Null is for ever',
    body: retention,
    gives: retention,
    async handle({ body }) {
      await setKeepDays(services.store, body.keepDays);
      return body;
    },
  });

  asHost('GET /rooms', {
    id: 'searchRooms',
    summary: 'Search every room, a page at a time',
    params: searchSchema,
    gives: z.looseObject({ total: whole, rooms: listings }),
    handle: ({ params, call }) => list.find(params.words, params.offset, translatorFor(call)),
  });

  forAnyone('POST /rooms', {
    id: 'createRoom',
    summary: 'Create a room. Only the server’s own machine may leave the key out',
    who: ['hostKey', 'anyone'],
    check: (call) =>
      mayCreate(call) ? undefined : new Refusal('unauthorised', msg('Creating a room needs the host key.')),
    body: newRoomSchema,
    gives: z.looseObject({ code: text, operatorKey: text }),
    async handle({ body, call }) {
      const room = capacity.refuses('room') ?? (await create(body, call));
      if (!(room instanceof Refusal)) door.told(call.env.incoming, room.code);
      return room;
    },
  });

  // The key is checked against the store, so that a room that cannot be opened can still be deleted.
  forAnyone('DELETE /rooms/{code}', {
    id: 'deleteRoom',
    summary: 'Delete a room for good',
    who: ['operatorKey'],
    gives: anObject,
    async handle({ params, call }) {
      const [code, key] = [tidyCode(params.code), bearer(call)];
      const stored = key !== undefined && isCode(code) ? await services.store.head(code) : null;
      if (stored && door.operates(stored, key)) return (await eraser.deleteRoom(code)) ?? {};
      if (isHost(call)) return NO_ROOM;
      const room = await door.enter(call.env.incoming, code, key === undefined ? undefined : { proves: () => false });
      return room instanceof Refusal && room.code !== 'fault' ? room : WRONG_KEY;
    },
  });

  asOperator('POST /rooms/{code}/default-brand', {
    id: 'setDefaultBrand',
    summary: 'Have new rooms start with this room’s title, logo and theme',
    gives: z.looseObject({ title: text, logo: text.nullable(), theme: text }),
    async handle({ room: { live } }) {
      const { rehearsal, preferences } = live.room;
      if (rehearsal) return new Refusal('not-allowed', msg('A rehearsal changes none of the host’s settings.'));
      await setDefaultBrand(services.store, preferences.brand, services.clock.now());
      return preferences.brand;
    },
  });

  return api;
}
