import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_SAVE_BYTES } from '@/lib/limits';
import type { HostView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { typedName } from '@/lib/room/define-action';
import { LOAD_GAME } from '@/lib/room/saves/actions';
import { promptOf } from '@/lib/room/remote/quizmaster';
import { resultsCsv } from '@/lib/room/scores/csv';
import { writeSave } from '@/lib/room/saves/file';
import { usesMedia } from '@/lib/room/stage/state';
import { displayView, operatorView, publicGame } from '@/lib/room/views/views';
import { isForeign, isLocal } from '../guard/access';
import { readBody, readBytes } from './body';
import { uploadBranding, cached } from './branding';
import type { Door } from '../guard/door';
import { answer, bearer, bodyOf, type Call } from './call';
import type { Health } from '../monitor/health';
import { monitorRequests } from '../monitor/requests';
import { describeApi } from './openapi/document';
import { packsApi } from './packs';
import { NO_MEDIA } from '../library/media';
import type { HostLibrary } from '../library/library';
import { joinRoom, sendCommand } from '../rooms/commands';
import { quizmasterKey } from '../rooms/quizmaster';
import type { OpenRoom, Rooms } from '../rooms/rooms';
import { causeOf } from '../faults';
import type { Services } from '../services';
import { previewSave, saveText } from './saves';
import { sameSecret } from '../secrets';

function idempotencyKey(call: Call, shortest: number): string | undefined | Refusal {
  const key = call.req.header('idempotency-key');
  const fits = key === undefined || (key.length >= shortest && key.length <= 100);
  return fits ? key : new Refusal('bad-command', `Idempotency-Key needs ${shortest} to 100 characters.`);
}

const newRoomSchema = z.object({ rehearsal: z.boolean().optional() });

interface Setup {
  rooms: Rooms;
  door: Door;
  services: Services;
  library: HostLibrary;
  health: Health;
  scrape: () => Promise<Response>;
  hostKey: string;
  publicUrl: string | undefined;
}

export function createApi({ rooms, door, services, library, health, scrape, hostKey, publicUrl }: Setup) {
  const api = new Hono<{ Bindings: HttpBindings }>().basePath('/api');
  const isHost = (call: Call) => sameSecret(bearer(call), hostKey);
  const mayCreate = (call: Call) => isHost(call) || isLocal(call.env.incoming, publicUrl);
  const wrongKey = new Refusal('unauthorised', 'That needs this room’s operator key.');
  const viewFor = ({ live, screens }: OpenRoom) => operatorView(live.room, services.site, screens.presence());

  const inRoom = (handle: (room: OpenRoom, call: Call) => Promise<object> | object) => async (call: Call) => {
    const key = bearer(call);
    const proves = (room: OpenRoom) => sameSecret(key, room.operatorKey) || sameSecret(key, quizmasterKey(room));
    const room = await door.enter(
      call.env.incoming,
      call.req.param('code') ?? '',
      key === undefined ? undefined : proves,
    );
    return answer(call, room instanceof Refusal ? room : await handle(room, call));
  };

  const asOperator: typeof inRoom = (handle) =>
    inRoom((room, call) => (sameSecret(bearer(call), room.operatorKey) ? handle(room, call) : wrongKey));

  api.use(monitorRequests(services, rooms));

  api.use(async (call, next) => {
    call.header('Cache-Control', 'no-store');
    if (call.req.method === 'GET' || !isForeign(call.env.incoming, publicUrl)) return next();
    return answer(call, new Refusal('forbidden', 'Another site’s page may not do that.'));
  });

  api.get('/health', (call) => answer(call, health.trouble ?? { ok: true }));

  api.use(async (call, next) => {
    // A room's own routes count their guesses at its door.
    const guessed = bearer(call) !== undefined && !call.req.path.startsWith('/api/rooms/') && !isHost(call);
    const slowed = guessed && (await door.missed(call.env.incoming));
    return slowed ? answer(call, slowed) : next();
  });

  let description: object | undefined;
  api.get('/openapi.json', (call) => call.json((description ??= describeApi(services.site.games))));

  api.get('/metrics', async (call) =>
    answer(call, isHost(call) ? await scrape() : new Refusal('unauthorised', 'Metrics need the host key.')),
  );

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

  api.get(
    '/rooms/:code',
    inRoom((room, call) => {
      if (bearer(call) === undefined) return displayView(room.live.room, services.site);
      return sameSecret(bearer(call), room.operatorKey) ? viewFor(room) : wrongKey;
    }),
  );

  api.post(
    '/rooms/:code/players',
    inRoom(async (room, call) => {
      const params = await bodyOf(call, z.strictObject({ name: typedName }));
      if (params instanceof Refusal) return params;
      // The token is made from this key, so it has to be too long to guess.
      const attempt = idempotencyKey(call, 16);
      return attempt instanceof Refusal ? attempt : joinRoom(room, params.name, attempt);
    }),
  );

  api.post(
    '/rooms/:code/actions/:action',
    asOperator(async (room, call) => {
      const action = call.req.param('action') ?? '';
      const params = await readBody(call.env.incoming, action === LOAD_GAME ? MAX_SAVE_BYTES : undefined);
      if (params instanceof Refusal) return params;
      const id = idempotencyKey(call, 1);
      if (id instanceof Refusal) return id;
      const outcome = await sendCommand(room, { role: 'operator' }, { id, action, params });
      return outcome instanceof Refusal ? outcome : viewFor(room);
    }),
  );

  api.get(
    '/rooms/:code/quizmaster',
    asOperator((room) => ({ key: quizmasterKey(room) })),
  );

  api.get(
    '/rooms/:code/results',
    asOperator(({ live }, call) => {
      const csv = resultsCsv(live.room, services.site);
      return csv instanceof Refusal ? csv : call.body(csv, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
    }),
  );

  api.get(
    '/rooms/:code/save',
    asOperator(({ live }, call) => {
      const file = writeSave(live.room, services.site, services.clock.now());
      return file instanceof Refusal ? file : call.body(saveText(file), 200, { 'Content-Type': 'application/json' });
    }),
  );

  api.post(
    '/rooms/:code/save/check',
    asOperator(async ({ live }, call) => {
      const bytes = await readBytes(call.env.incoming, MAX_SAVE_BYTES);
      return bytes instanceof Refusal
        ? bytes
        : previewSave(await library.importer.decode(bytes), live.room, services.site);
    }),
  );

  api.post(
    '/rooms/:code/media',
    asOperator((_, call) => uploadBranding(call, library.media)),
  );

  api.get(
    '/rooms/:code/media/:id',
    inRoom((room, call) => {
      const { live, operatorKey } = room;
      const id = call.req.param('id') ?? '';
      if (usesMedia(live.room.preferences, id)) return library.media.serve(id).then(cached);
      const shown = publicGame(live.room, services.site)?.media?.id === id;
      const toRead = promptOf(live.room, services.site)?.question?.media?.id === id;
      if (toRead && sameSecret(bearer(call), quizmasterKey(room))) return library.media.serve(id);
      // One answer for what is hidden and what does not exist, so that a guess learns nothing.
      return shown || sameSecret(bearer(call), operatorKey) ? library.media.serve(id) : NO_MEDIA;
    }),
  );

  api.route('/', packsApi(library, services.clock, isHost));

  api.notFound((call) => answer(call, new Refusal('unknown-action', 'The API has no such route.')));
  api.onError((fault, call) => {
    services.report('A request failed', fault);
    return answer(call, new Refusal('fault', `Something went wrong on the server: ${causeOf(fault)}`));
  });
  return api;
}
