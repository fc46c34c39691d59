import { openAsBlob } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { MAX_VIDEO_BYTES, MEDIA_TOO_LARGE } from '@/lib/limits';
import { listingOf, type ShortPreview } from '@/lib/questions/catalogue';
import { checkQuestion } from '@/lib/questions/check';
import { correctionsSchema } from '@/lib/questions/import/corrections';
import { PREVIEWED } from '@/lib/questions/import/found';
import { fileWanted, mended } from '@/lib/questions/import/mends';
import type { Preview } from '@/lib/questions/import/preview';
import { LONGEST_PACK_NAME, type Pack, type Question } from '@/lib/questions/question';
import { tidy } from '@/lib/questions/import/rows';
import { draftSchema } from '@/lib/questions/schema';
import { csvParts } from '@/lib/questions/write-csv';
import { Refusal } from '@/lib/refusal';
import { answer, bodyOf, newRoutes, withQuery, type Call } from '../call';
import { guards } from '../guards';
import { questionFileOf } from '../question-file';
import type { Setup } from '../setup';
import { withUpload } from '../upload';
import { search } from '../../library/search';
import type { Edit } from '../../library/pack-edits';

const name = z
  .string()
  .transform((typed) => tidy(typed))
  .pipe(
    z
      .string()
      .min(1, 'Give the pack a name.')
      .max(LONGEST_PACK_NAME, `A name can have up to ${LONGEST_PACK_NAME} characters.`),
  );
const whole = z.coerce.number().int().min(0);

const json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('This is not JSON.');
    return z.NEVER;
  }
});

const reading = z.object({ corrections: json.pipe(correctionsSchema).optional(), pasted: z.stringbool().optional() });

async function questionOf(call: Call): Promise<Question | Refusal> {
  const draft = await bodyOf(call, draftSchema);
  const question = draft instanceof Refusal ? draft : checkQuestion(draft);
  return typeof question === 'string' ? new Refusal('bad-params', question) : question;
}

const listed = (pack: Pack | Refusal) => (pack instanceof Refusal ? pack : listingOf(pack));

const shortened = ({ questions, problems, ...rest }: Preview): ShortPreview => ({
  ...rest,
  questions: questions.slice(0, PREVIEWED),
  problems: problems.slice(0, PREVIEWED),
  total: { questions: questions.length, problems: problems.length },
  moreFiles: [...new Set(questions.slice(PREVIEWED).flatMap((one) => fileWanted(one) ?? []))],
});

function csvOf({ questions }: Pack): Response {
  const parts = csvParts(questions);
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      await breathe();
      const part = parts.next();
      return part.done ? stream.close() : stream.enqueue(Buffer.from(part.value));
    },
  });
  return new Response(body, { headers: { 'Content-Type': 'text/csv; charset=utf-8', 'Cache-Control': 'no-store' } });
}

/** The host's routes for packs, their questions, and pictures and clips. */
export function packRoutes({ door, services: { clock }, library: { packs: library, media, importer } }: Setup) {
  const api = newRoutes();
  const { isHost } = guards({ door });
  const pack = z.object({ pack: z.string() });
  const at = pack.extend({ place: whole, revision: whole.optional(), was: z.string().max(40).optional() });
  const adding = pack.extend({ before: whole.optional(), once: z.stringbool().optional() });

  async function read({ corrections, pasted }: z.infer<typeof reading>, call: Call): Promise<Preview | Refusal> {
    const file = await questionFileOf(call.env.incoming);
    if (file instanceof Refusal) return file;
    const preview = await importer.preview(pasted ? file.bytes.toString() : file.bytes, corrections);
    return file.mends ? mended(preview, file.mends) : preview;
  }

  async function put({ pack: id, ...where }: { pack: string } & Omit<Edit, 'question'>, call: Call) {
    const question = await questionOf(call);
    return question instanceof Refusal ? question : listed(await library.edit(id, { ...where, question }));
  }

  for (const path of ['/packs/*', '/media/*'])
    api.use(path, async (call: Call, next) =>
      isHost(call) ? next() : answer(call, new Refusal('unauthorised', 'Packs need the host key.')),
    );

  // Another server may have just changed them.
  api.get('/packs/*', async (_, next) => {
    await library.refresh();
    return next();
  });

  api.get('/packs', (call) => {
    importer.prepare();
    return call.json({ packs: library.packs.map(listingOf) });
  });

  api.post('/packs', async (call) => {
    const given = await bodyOf(call, z.strictObject({ name, copyOf: z.string().optional() }));
    if (given instanceof Refusal) return answer(call, given);
    const model = given.copyOf === undefined ? { questions: [] } : library.find(given.copyOf);
    return answer(
      call,
      model instanceof Refusal ? model : listed(await library.create(given.name, model.questions, clock.now())),
    );
  });

  api.post(
    '/packs/preview',
    withQuery(reading, async (given, call) => {
      const preview = await read(given, call);
      return preview instanceof Refusal ? preview : shortened(preview);
    }),
  );

  api.post(
    '/packs/import',
    withQuery(reading.extend({ name }), async (given, call) => {
      const preview = await read(given, call);
      if (preview instanceof Refusal) return preview;
      const { questions, problems } = preview;
      if (questions.length === 0) return new Refusal('bad-file', problems[0]?.message ?? 'The file has no questions.');
      const made = listed(
        await library.create(
          given.name,
          questions.map(({ question }) => question),
          clock.now(),
        ),
      );
      return made instanceof Refusal ? made : { ...made, problems: problems.slice(0, PREVIEWED) };
    }),
  );

  api.get(
    '/packs/search',
    withQuery(pack.partial().extend({ words: z.string().max(200).default(''), offset: whole.default(0) }), (given) => {
      const only = given.pack === undefined ? null : library.find(given.pack);
      return only instanceof Refusal ? only : search(library, only ? [only] : library.packs, given.words, given.offset);
    }),
  );

  api.get(
    '/packs/:pack/csv',
    withQuery(pack, (given) => {
      const found = library.find(given.pack);
      return found instanceof Refusal ? found : csvOf(found);
    }),
  );

  api.patch(
    '/packs/:pack',
    withQuery(pack, async (given, call) => {
      const body = await bodyOf(call, z.strictObject({ name }));
      return body instanceof Refusal ? body : listed(await library.rename(given.pack, body.name));
    }),
  );

  api.delete(
    '/packs/:pack',
    withQuery(pack, (given) => library.remove(given.pack)),
  );
  api.post('/packs/:pack/questions', withQuery(adding, put));
  api.put('/packs/:pack/questions/:place', withQuery(at, put));
  api.post(
    '/packs/:pack/questions/:place/move',
    withQuery(at, async ({ pack: id, ...target }, call) => {
      const to = await bodyOf(call, z.strictObject({ pack: z.string().optional(), place: z.int().min(0).optional() }));
      return to instanceof Refusal ? to : listed(await library.move(id, target, to));
    }),
  );
  api.delete(
    '/packs/:pack/questions/:place',
    withQuery(at, async ({ pack: id, ...where }) => listed(await library.edit(id, { ...where, question: null }))),
  );

  api.post('/media', async (call) => {
    const size = { limit: MAX_VIDEO_BYTES, tooLarge: MEDIA_TOO_LARGE };
    const add = async (path: string) => media.add(await openAsBlob(path), clock.now());
    return answer(call, await withUpload(call.env.incoming, size, add));
  });
  api.get('/media/:id', async (call) =>
    answer(call, await media.serve(call.req.param('id'), call.req.header('range'))),
  );

  return api;
}
