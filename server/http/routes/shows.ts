import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { MAX_SHOW_FILE_BYTES, SHOW_FILE_TOO_LARGE } from '@/lib/limits';
import { mended } from '@/lib/questions/import/mends';
import { Refusal } from '@/lib/refusal';
import { newRoom, type Room } from '@/lib/room/room';
import { itemsSchema } from '@/lib/room/rounds/items';
import { withUpcoming } from '@/lib/room/rounds/order';
import { showSchema } from '@/lib/room/rounds/show';
import { showOf } from '@/lib/shows/prepared';
import { readinessOf } from '@/lib/shows/readiness';
import { stockOf } from '@/lib/shows/stock';
import { hostPreferences } from '../../host/settings';
import { unpackBundled } from '../../library/bundles';
import { importRounds } from '../../library/import/rounds';
import { MEDIA } from '../../library/media';
import { readShowFile, writeShowFile } from '../../library/show-file';
import { ShowLibrary } from '../../library/shows';
import { readBody } from '../body';
import { answer, bodyOf, newRoutes, withQuery, type Call } from '../call';
import { guards } from '../guards';
import { questionFileOf } from '../question-file';
import type { Setup } from '../setup';
import { withUpload } from '../upload';

const NEEDS_HOST = new Refusal('unauthorised', 'Shows need the host key.');

const named = z.object({ name: showSchema.shape.name });
const one = z.object({ id: z.string() });
const revision = z
  .string('Give the revision that this edit was made to.')
  .regex(/^\d{1,15}$/, 'Give a whole number.')
  .transform(Number);

/** Other rooms play between its steps. */
async function inSlices<T>(work: Generator<void, T>): Promise<T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    await breathe();
  }
}

/** The host's shows, and what the planner asks about a running order. */
export function showRoutes({ door, services, library, bundled }: Setup) {
  const api = newRoutes();
  const { isHost, asOperator } = guards({ door });
  const shows = new ShowLibrary(services);

  async function withBody(call: Call, use: (body: unknown) => Promise<object>) {
    const body = await readBody(call.env.incoming);
    return body instanceof Refusal ? body : use(body);
  }

  const stock = (room: Room) => inSlices(stockOf(room, services.site, room.upcoming));

  api.use('/shows/*', async (call: Call, next) => (isHost(call) ? next() : answer(call, NEEDS_HOST)));

  api.get('/shows', async (call) => answer(call, await shows.list()));
  api.post('/shows', async (call) => answer(call, await withBody(call, (show) => shows.create(show))));

  api.post('/shows/stock', async (call) => {
    const body = await bodyOf(call, z.strictObject({ items: itemsSchema }));
    const room = body instanceof Refusal ? body : withUpcoming(newRoom(''), services.site, body.items);
    return answer(call, room instanceof Refusal ? room : await stock(room));
  });

  api.post(
    '/shows/rounds',
    withQuery(named, async ({ name }, call) => {
      const file = await questionFileOf(call.env.incoming);
      if (file instanceof Refusal) return file;
      const preview = await library.importer.preview(file.bytes, 'rounds');
      return importRounds(file.mends ? mended(preview, file.mends) : preview, name, library.packs, services);
    }),
  );

  api.post(
    '/shows/bundled/:id',
    withQuery(one, async ({ id }) => {
      const show = await unpackBundled(bundled, id, library, services);
      return show instanceof Refusal ? show : shows.findOrCreate(show);
    }),
  );

  api.post('/shows/file', async (call) => {
    const size = { limit: MAX_SHOW_FILE_BYTES, tooLarge: SHOW_FILE_TOO_LARGE };
    const show = await withUpload(call.env.incoming, size, (path) => readShowFile(path, library, services));
    return answer(call, show instanceof Refusal ? show : await shows.findOrCreate(show));
  });

  api.get(
    '/shows/:id/file',
    withQuery(one, async ({ id }) => {
      const kept = await shows.find(id);
      if (kept instanceof Refusal) return kept;
      // What the show leaves to this host's default brand goes with it.
      const { theme, logo } = newRoom('', await hostPreferences(services.store)).preferences.brand;
      return writeShowFile({ ...kept.show, brand: { theme, logo, ...kept.show.brand } }, library, services);
    }),
  );

  api.get(
    '/shows/:id',
    withQuery(one, ({ id }) => shows.find(id)),
  );
  api.put(
    '/shows/:id',
    withQuery(one.extend({ revision }), (at, call) =>
      withBody(call, (show) => shows.replace(at.id, at.revision, show)),
    ),
  );
  api.delete(
    '/shows/:id',
    withQuery(one, ({ id }) => shows.remove(id)),
  );

  api.get(
    '/rooms/:code/stock',
    asOperator(({ live }) => stock(live.room)),
  );

  api.get(
    '/rooms/:code/readiness',
    asOperator(async ({ live }) => {
      const kept = new Set((await services.store.entries(MEDIA)).map(({ id }) => id));
      return inSlices(readinessOf(live.room, services.site, kept));
    }),
  );

  api.post(
    '/rooms/:code/show',
    asOperator(async ({ live }, call) => {
      const body = isHost(call) ? await bodyOf(call, named.strict()) : NEEDS_HOST;
      return body instanceof Refusal ? body : shows.create(showOf(live.room, body.name));
    }),
  );

  return api;
}
