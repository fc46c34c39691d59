import { z } from 'zod';
import type { HostView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { isLocal } from '../../guard/access';
import { answer, bodyOf, newRoutes, type Call } from '../call';
import { guards } from '../guards';
import type { Setup } from '../setup';

const newRoomSchema = z.object({ rehearsal: z.boolean().optional() });

/** What the host's menu does. */
export function hostRoutes({ rooms, door, publicUrl }: Setup) {
  const api = newRoutes();
  const { isHost } = guards({ door });
  const mayCreate = (call: Call) => isHost(call) || isLocal(call.env.incoming, publicUrl);

  api.get('/host', async (call) =>
    call.json({ mayCreate: mayCreate(call), rooms: isHost(call) ? await rooms.list() : null } satisfies HostView),
  );

  api.post('/rooms', async (call) => {
    if (!mayCreate(call)) return answer(call, new Refusal('unauthorised', 'Creating a room needs the host key.'));
    const body = await bodyOf(call, newRoomSchema);
    const room = body instanceof Refusal ? body : await rooms.create(body);
    if (!(room instanceof Refusal)) door.told(call.env.incoming, room.code);
    return answer(call, room);
  });

  return api;
}
