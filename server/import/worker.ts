import { parentPort, workerData } from 'node:worker_threads';
import type { Corrections } from '@/lib/questions/corrections';
import { decodeText } from '../text';
import type { Job, Reply } from './importer';
import { previewSource, type Source } from './read';

/** About a millisecond's parsing for the main thread. */
const BATCH = 500;

function batches(items: unknown[]): string[] {
  const length = Math.ceil(items.length / BATCH);
  return Array.from({ length }, (_, nth) => JSON.stringify(items.slice(nth * BATCH, (nth + 1) * BATCH)));
}

async function read(source: Source, corrections: Corrections): Promise<Reply> {
  const preview = await previewSource(source, corrections);
  return { ...preview, questions: batches(preview.questions), problems: batches(preview.problems) };
}

const job = workerData as Job;
parentPort?.postMessage(
  'decode' in job ? decodeText(Buffer.from(job.decode)) : await read(job.source, job.corrections),
);
