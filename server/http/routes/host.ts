import { z } from 'zod';
import type { HostView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { isCode, tidyCode } from '@/lib/room/code';
import { languageSchema } from '@/lib/room/settings/actions';
import { isLocal } from '../../guard/access';
import { RoomList } from '../../host/room-list';
import { keepDays, keepDaysSchema, setDefaultBrand, setKeepDays } from '../../host/settings';
import { ShowLibrary } from '../../library/shows';
import { NO_ROOM } from '../../rooms/rooms';
import { answer, bearer, bodyOf, newRoutes, withQuery, type Call } from '../call';
import { guards, WRONG_KEY } from '../guards';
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

/** The host's own data: their list of rooms, and their settings. */
export function hostRoutes({ rooms, eraser, door, services, publicUrl }: Setup) {
  const api = newRoutes();
  const { isHost, asHost, asOperator } = guards({ door });
  const list = new RoomList(services);
  const mayCreate = (call: Call) => isHost(call) || isLocal(call.env.incoming, publicUrl);

  async function create({ show: id, ...wanted }: z.infer<typeof newRoomSchema>, call: Call) {
    if (id === undefined) return rooms.create(wanted);
    if (!isHost(call)) return new Refusal('unauthorised', 'Creating a room from a show needs the host key.');
    const kept = await new ShowLibrary(services).find(id);
    return kept instanceof Refusal ? kept : rooms.create({ ...wanted, show: kept.show });
  }

  api.get('/host', async (call) => {
    const known = isHost(call)
      ? { rooms: (await list.find('', 0)).rooms, keepDays: await keepDays(services.store) }
      : { rooms: null };
    return call.json({ mayCreate: mayCreate(call), ...known } satisfies HostView);
  });

  api.patch(
    '/host',
    asHost(async (call) => {
      const body = await bodyOf(call, z.strictObject({ keepDays: keepDaysSchema }));
      if (!(body instanceof Refusal)) await setKeepDays(services.store, body.keepDays);
      return body;
    }),
  );

  api.get('/rooms', asHost(withQuery(searchSchema, ({ words, offset }) => list.find(words, offset))));

  api.post('/rooms', async (call) => {
    if (!mayCreate(call)) return answer(call, new Refusal('unauthorised', 'Creating a room needs the host key.'));
    const body = await bodyOf(call, newRoomSchema);
    const room = body instanceof Refusal ? body : await create(body, call);
    if (!(room instanceof Refusal)) door.told(call.env.incoming, room.code);
    return answer(call, room);
  });

  // The key is checked against the store, so that a room that cannot be opened can still be deleted.
  api.delete('/rooms/:code', async (call) => {
    const [code, key] = [tidyCode(call.req.param('code')), bearer(call)];
    const stored = key !== undefined && isCode(code) ? await services.store.head(code) : null;
    if (stored && door.operates(stored, key)) return answer(call, (await eraser.deleteRoom(code)) ?? {});
    if (isHost(call)) return answer(call, NO_ROOM);
    const room = await door.enter(call.env.incoming, code, key === undefined ? undefined : { proves: () => false });
    return answer(call, room instanceof Refusal && room.code !== 'fault' ? room : WRONG_KEY);
  });

  api.post(
    '/rooms/:code/default-brand',
    asOperator(async ({ live: { room } }) => {
      if (room.rehearsal) return new Refusal('not-allowed', 'A rehearsal changes none of the host’s settings.');
      await setDefaultBrand(services.store, room.preferences.brand, services.clock.now());
      return room.preferences.brand;
    }),
  );

  return api;
}
