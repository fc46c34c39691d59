import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { asIssue } from '@/lib/params';
import { msg } from '@/lib/language/words';
import { MAX_SHOW_FILE_BYTES, SHOW_FILE_TOO_LARGE } from '@/lib/limits';
import { mended } from '@/lib/questions/import/mends';
import { Refusal } from '@/lib/refusal';
import { newRoom, sayIn, type Room } from '@/lib/room/room';
import { itemsSchema } from '@/lib/room/rounds/items';
import { withUpcoming } from '@/lib/room/rounds/order';
import { showSchema } from '@/lib/room/rounds/show';
import { showOf, type PreparedShow } from '@/lib/shows/prepared';
import { readinessOf } from '@/lib/shows/readiness';
import { stockOf } from '@/lib/shows/stock';
import { hostPreferences } from '../../host/settings';
import { unpackBundled } from '../../library/bundles';
import { importRounds } from '../../library/import/rounds';
import { MEDIA } from '../../library/media';
import { readShowFile, writeShowFile } from '../../library/show-file';
import { ShowLibrary } from '../../library/shows';
import { readBody } from '../body';
import type { Call } from '../call';
import { anObject, objects, packShape, text, whole } from '../openapi/shapes';
import { newRoutes } from '../route';
import { questionFileOf } from '../question-file';
import type { Setup } from '../setup';
import { withUpload } from '../upload';

const NEEDS_HOST = msg('Shows need the host key.');

const named = z.object({ name: showSchema.shape.name });
const revision = z
  .string(asIssue(msg('Give the revision that this edit was made to.')))
  .regex(/^\d{1,15}$/, asIssue(msg('Give a whole number.')))
  .transform(Number)
  .meta({ type: 'integer', minimum: 0 });
const keptShow = z.looseObject({ id: text, revision: whole, show: anObject });
const stockShape = z.looseObject({ packs: z.array(packShape), rounds: z.record(text, anObject) });

/** Other rooms play between its steps. */
async function inSlices<T>(work: Generator<void, T>): Promise<T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    await breathe();
  }
}

/** The host's shows, and what the planner asks about a running order. */
export function showRoutes({ door, services, library, bundled }: Setup) {
  const { api, isHost, keepForHost, asHost, asOperator } = newRoutes({ door }, NEEDS_HOST);
  const shows = new ShowLibrary(services);

  async function withBody(call: Call, use: (show: PreparedShow) => Promise<object>) {
    const body = await readBody(call.env.incoming);
    const show = body instanceof Refusal ? body : shows.prepare(body, call.var.say);
    return show instanceof Refusal ? show : use(show);
  }

  const stock = (room: Room, say = sayIn(room, services.site)) =>
    inSlices(stockOf(room, services.site, room.upcoming, say));

  keepForHost('/shows/*');

  asHost('GET /shows', {
    id: 'listShows',
    summary: 'The shows',
    gives: z.looseObject({ shows: objects, unreadable: objects }),
    handle: ({ call }) => shows.list(call.var.say),
  });

  asHost('POST /shows', {
    id: 'createShow',
    summary: 'Keep a show',
    takes: showSchema,
    gives: keptShow,
    handle: ({ call }) => withBody(call, (show) => shows.create(show)),
  });

  asHost('POST /shows/stock', {
    id: 'checkStock',
    summary: 'The questions that each of these rounds would have',
    body: z.strictObject({ items: itemsSchema }),
    gives: stockShape,
    handle({ body, call }) {
      const room = withUpcoming(newRoom(''), services.site, body.items);
      return room instanceof Refusal ? room : stock(room, call.var.say);
    },
  });

  asHost('POST /shows/rounds', {
    id: 'importRounds',
    summary: 'Make a pack of each round in a question file, and give the rounds',
    params: named,
    takes: 'bytes',
    gives: z.looseObject({ items: objects, problems: objects }),
    async handle({ params, call }) {
      const file = await questionFileOf(call.env.incoming);
      if (file instanceof Refusal) return file;
      const preview = await library.importer.preview(file.bytes, 'rounds');
      return importRounds(
        file.mends ? mended(preview, file.mends) : preview,
        params.name,
        library.packs,
        services,
        call.var.say,
      );
    },
  });

  asHost('POST /shows/bundled/{id}', {
    id: 'addBundledShow',
    summary: 'Copy a bundled show into the library',
    gives: keptShow,
    async handle({ params }) {
      const show = await unpackBundled(bundled, params.id, library, services);
      return show instanceof Refusal ? show : shows.findOrCreate(show);
    },
  });

  asHost('POST /shows/file', {
    id: 'importShow',
    summary: 'Keep the show in an exported file',
    takes: 'bytes',
    gives: keptShow,
    async handle({ call }) {
      const size = { limit: MAX_SHOW_FILE_BYTES, tooLarge: SHOW_FILE_TOO_LARGE };
      const show = await withUpload(call.env.incoming, size, (path) => readShowFile(path, library, services));
      return show instanceof Refusal ? show : shows.findOrCreate(show);
    },
  });

  asHost('GET /shows/{id}/file', {
    id: 'exportShow',
    summary: 'A show as one file, with its questions and media',
    gives: 'application/zip',
    async handle({ params }) {
      const kept = await shows.find(params.id);
      if (kept instanceof Refusal) return kept;
      // What the show leaves to this host's default brand goes with it.
      const { theme, logo } = newRoom('', await hostPreferences(services.store)).preferences.brand;
      return writeShowFile({ ...kept.show, brand: { theme, logo, ...kept.show.brand } }, library, services);
    },
  });

  asHost('GET /shows/{id}', {
    id: 'getShow',
    summary: 'A show',
    gives: keptShow,
    handle: ({ params }) => shows.find(params.id),
  });

  asHost('PUT /shows/{id}', {
    id: 'replaceShow',
    summary: 'Replace a show, unless it has changed since that revision',
    params: z.object({ revision }),
    takes: showSchema,
    gives: keptShow,
    handle: ({ params, call }) => withBody(call, (show) => shows.replace(params.id, params.revision, show)),
  });

  asHost('DELETE /shows/{id}', {
    id: 'deleteShow',
    summary: 'Delete a show',
    gives: anObject,
    handle: ({ params }) => shows.remove(params.id),
  });

  asOperator('GET /rooms/{code}/stock', {
    id: 'getStock',
    summary: 'The questions that each round to come would have',
    gives: stockShape,
    handle: ({ room }) => stock(room.live.room),
  });

  asOperator('GET /rooms/{code}/readiness', {
    id: 'getReadiness',
    summary: 'The rounds to come that are short, and missing media',
    gives: z.looseObject({ short: z.array(text), missing: z.array(text) }),
    async handle({ room }) {
      const kept = new Set((await services.store.entries(MEDIA)).map(({ id }) => id));
      return inSlices(readinessOf(room.live.room, services.site, kept));
    },
  });

  asOperator('POST /rooms/{code}/show', {
    id: 'saveAsShow',
    summary: 'Keep a room’s whole running order as a show',
    who: ['hostKey'],
    check: (call) => (isHost(call) ? undefined : new Refusal('unauthorised', NEEDS_HOST)),
    body: named.strict(),
    gives: keptShow,
    handle: ({ room, body }) => shows.create(showOf(room.live.room, body.name)),
  });

  return api;
}
