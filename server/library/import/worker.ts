import { isDeepStrictEqual } from 'node:util';
import { parentPort } from 'node:worker_threads';
import { slicesOf } from '@/lib/slices';
import { decodeText } from './text';
import type { Job, Reply } from './importer';
import { previewOf, sheetsOf, type Manner, type Source } from './read';

/** About a millisecond's parsing for the main thread. */
const BATCH = 500;

const batches = (items: unknown[]): string[] => slicesOf(items, BATCH).map((slice) => JSON.stringify(slice));

/** A correction, and then saving, send the same file again. */
let last: { source: Source; sheets: Awaited<ReturnType<typeof sheetsOf>> } | undefined;

async function read(source: Source, manner: Manner): Promise<Reply> {
  if (!last || !isDeepStrictEqual(source, last.source)) last = { source, sheets: await sheetsOf(source) };
  const preview = previewOf(last.sheets, manner);
  return { ...preview, questions: batches(preview.questions), problems: batches(preview.problems) };
}

async function answer(job: Job) {
  parentPort?.postMessage(await ('decode' in job ? decodeText(Buffer.from(job.decode)) : read(job.source, job.manner)));
}

// A fault ends the thread, and the importer hears why.
parentPort?.on('message', (job: Job) => void answer(job));
