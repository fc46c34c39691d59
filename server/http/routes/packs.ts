import { openAsBlob } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { asIssue } from '@/lib/params';
import { isPhrase, msg } from '@/lib/language/words';
import { MAX_VIDEO_BYTES, MEDIA_TOO_LARGE } from '@/lib/limits';
import { listingOf, type ShortPreview } from '@/lib/questions/catalogue';
import { checkQuestion } from '@/lib/questions/check';
import { correctionsSchema } from '@/lib/questions/import/corrections';
import { PREVIEWED } from '@/lib/questions/import/found';
import { fileWanted, mended } from '@/lib/questions/import/mends';
import type { Preview } from '@/lib/questions/import/preview';
import { LONGEST_PACK_NAME, type Pack } from '@/lib/questions/question';
import { tidy } from '@/lib/questions/import/rows';
import { draftSchema } from '@/lib/questions/schema';
import { csvParts } from '@/lib/questions/write-csv';
import { Refusal } from '@/lib/refusal';
import type { Say } from '@/lib/language/translator';
import { previewIn, problemsIn } from '@/lib/questions/import/said';
import type { Call } from '../call';
import { anObject, mediaShape, objects, packShape } from '../openapi/shapes';
import { newRoutes } from '../route';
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
      .min(1, asIssue(msg('Give the pack a name.')))
      .max(
        LONGEST_PACK_NAME,
        asIssue(
          msg('A name can have up to {most, plural, one {# character} other {# characters}}.', {
            most: LONGEST_PACK_NAME,
          }),
        ),
      ),
  );
const whole = z.coerce.number().int().min(0);

const json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue(asIssue(msg('This is not JSON.')));
    return z.NEVER;
  }
});

const flag = z.stringbool().meta({ type: 'boolean' });
const at = z.object({ place: whole, revision: whole.optional(), was: z.string().max(40).optional() });
const reading = z.object({ corrections: json.pipe(correctionsSchema).optional(), pasted: flag.optional() });

const listed = (pack: Pack | Refusal) => (pack instanceof Refusal ? pack : listingOf(pack));

const shortened = ({ questions, problems, ...rest }: Preview, say: Say): ShortPreview => ({
  ...previewIn(say, { ...rest, questions: questions.slice(0, PREVIEWED), problems: problems.slice(0, PREVIEWED) }),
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
  const { api, keepForHost, asHost } = newRoutes({ door }, msg('Packs need the host key.'));

  async function read({ corrections, pasted }: z.infer<typeof reading>, call: Call): Promise<Preview | Refusal> {
    const file = await questionFileOf(call.env.incoming);
    if (file instanceof Refusal) return file;
    const preview = await importer.preview(pasted ? file.bytes.toString() : file.bytes, corrections);
    return file.mends ? mended(preview, file.mends) : preview;
  }

  async function put(
    { pack, ...where }: { pack: string } & Omit<Edit, 'question'>,
    draft: z.infer<typeof draftSchema>,
  ) {
    const question = checkQuestion(draft);
    if (isPhrase(question)) return new Refusal('bad-params', question);
    return listed(await library.edit(pack, { ...where, question }));
  }

  keepForHost('/packs/*');
  keepForHost('/media/*');

  // Another server may have just changed them.
  api.get('/packs/*', async (_, next) => {
    await library.refresh();
    return next();
  });

  asHost('GET /packs', {
    id: 'listPacks',
    summary: 'The question packs',
    gives: z.looseObject({ packs: z.array(packShape) }),
    handle() {
      importer.prepare();
      return { packs: library.packs.map(listingOf) };
    },
  });

  asHost('POST /packs', {
    id: 'createPack',
    summary: 'Create or copy a pack',
    body: z.strictObject({ name, copyOf: z.string().optional() }),
    gives: packShape,
    async handle({ body }) {
      const model = body.copyOf === undefined ? { questions: [] } : library.find(body.copyOf);
      return model instanceof Refusal ? model : listed(await library.create(body.name, model.questions, clock.now()));
    },
  });

  asHost('POST /packs/preview', {
    id: 'previewPack',
    summary: 'What a question file is understood to hold',
    params: reading,
    takes: 'bytes',
    gives: anObject,
    async handle({ params, call }) {
      const preview = await read(params, call);
      return preview instanceof Refusal ? preview : shortened(preview, call.var.say);
    },
  });

  asHost('POST /packs/import', {
    id: 'importPack',
    summary: 'Import a question file',
    params: reading.extend({ name }),
    takes: 'bytes',
    gives: packShape,
    async handle({ params, call }) {
      const preview = await read(params, call);
      if (preview instanceof Refusal) return preview;
      const problems = problemsIn(call.var.say, preview.problems.slice(0, PREVIEWED));
      const questions = preview.questions.map(({ question }) => question);
      if (questions.length === 0)
        return new Refusal('bad-file', problems[0]?.message ?? msg('The file has no questions.'));
      const made = listed(await library.create(params.name, questions, clock.now()));
      return made instanceof Refusal ? made : { ...made, problems };
    },
  });

  asHost('GET /packs/search', {
    id: 'searchPacks',
    summary: 'Search the questions',
    params: z.object({ pack: z.string().optional(), words: z.string().max(200).default(''), offset: whole.default(0) }),
    gives: z.looseObject({ total: whole, found: objects }),
    handle({ params: { pack, words, offset } }) {
      const only = pack === undefined ? null : library.find(pack);
      return only instanceof Refusal ? only : search(library, only ? [only] : library.packs, words, offset);
    },
  });

  asHost('GET /packs/{pack}/csv', {
    id: 'exportPack',
    summary: 'Export a pack',
    gives: 'text/csv',
    handle({ params }) {
      const found = library.find(params.pack);
      return found instanceof Refusal ? found : csvOf(found);
    },
  });

  asHost('PATCH /packs/{pack}', {
    id: 'renamePack',
    summary: 'Rename a pack',
    body: z.strictObject({ name }),
    gives: packShape,
    handle: async ({ params, body }) => listed(await library.rename(params.pack, body.name)),
  });

  asHost('DELETE /packs/{pack}', {
    id: 'deletePack',
    summary: 'Delete a pack',
    gives: anObject,
    handle: ({ params }) => library.remove(params.pack),
  });

  asHost('POST /packs/{pack}/questions', {
    id: 'addQuestion',
    summary: 'Add a question',
    params: z.object({ before: whole.optional(), once: flag.optional() }),
    body: draftSchema,
    gives: packShape,
    handle: ({ params, body }) => put(params, body),
  });

  asHost('PUT /packs/{pack}/questions/{place}', {
    id: 'replaceQuestion',
    summary: 'Replace a question',
    params: at,
    body: draftSchema,
    gives: packShape,
    handle: ({ params, body }) => put(params, body),
  });

  asHost('POST /packs/{pack}/questions/{place}/move', {
    id: 'moveQuestion',
    summary: 'Move a question, in its pack or to another',
    params: at,
    body: z.strictObject({ pack: z.string().optional(), place: z.int().min(0).optional() }),
    gives: packShape,
    handle: async ({ params: { pack, ...target }, body }) => listed(await library.move(pack, target, body)),
  });

  asHost('DELETE /packs/{pack}/questions/{place}', {
    id: 'deleteQuestion',
    summary: 'Delete a question',
    params: at,
    gives: packShape,
    handle: async ({ params: { pack, ...where } }) => listed(await library.edit(pack, { ...where, question: null })),
  });

  asHost('POST /media', {
    id: 'addMedia',
    summary: 'Keep a picture or clip',
    takes: 'bytes',
    gives: mediaShape,
    handle({ call }) {
      const size = { limit: MAX_VIDEO_BYTES, tooLarge: MEDIA_TOO_LARGE };
      return withUpload(call.env.incoming, size, async (path) => media.add(await openAsBlob(path), clock.now()));
    },
  });

  asHost('GET /media/{id}', {
    id: 'getMedia',
    summary: 'A picture or clip',
    gives: '*/*',
    handle: ({ params, call }) => media.serve(params.id, call.req.header('range')),
  });

  return api;
}
