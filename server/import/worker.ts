import { parentPort, workerData } from 'node:worker_threads';
import type { Job, Reply } from './importer';
import { previewSource } from './read';

/** About a millisecond's parsing for the main thread. */
const BATCH = 500;

function batches(items: unknown[]): string[] {
  const length = Math.ceil(items.length / BATCH);
  return Array.from({ length }, (_, nth) => JSON.stringify(items.slice(nth * BATCH, (nth + 1) * BATCH)));
}

const { source, corrections } = workerData as Job;
const preview = await previewSource(source, corrections);
const reply: Reply = { ...preview, questions: batches(preview.questions), problems: batches(preview.problems) };
parentPort?.postMessage(reply);
