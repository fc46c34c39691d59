import { setImmediate as breathe } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Corrections } from '@/lib/questions/corrections';
import { refusal, type Preview } from '@/lib/questions/preview';
import { TOO_LARGE } from '@/lib/limits';
import { isTooLarge, type Source } from './read';

export type Job = { source: Source; corrections: Corrections } | { decode: Uint8Array };

/** The long lists come as batches of JSON. As objects they would be rebuilt in one go, and the show would wait. */
export type Reply = Omit<Preview, 'questions' | 'problems'> & Record<'questions' | 'problems', string[]>;

const SCRIPT = new URL(
  import.meta.url.endsWith('.ts') ? 'worker-from-source.mjs' : 'import-worker.js',
  import.meta.url,
);
const MAX_HEAP_MEGABYTES = 1024;
const MAX_SECONDS = 60;
const TOO_HARD = 'The file takes too much time or memory to read. Split it, or save its questions as CSV.';

/** Reads files on a thread of their own, one at a time, so that they leave a core for the show. */
export class Importer {
  private queue: Promise<unknown> = Promise.resolve();

  /** A bad file is a preview with problems. It rejects only for a fault of ours. */
  preview(source: Source, corrections: Corrections = {}): Promise<Preview> {
    if (isTooLarge(source)) return Promise.resolve(refusal(TOO_LARGE));
    return this.inTurn(() => carryOut({ source, corrections }));
  }

  /** Finding a file's encoding takes about a second for each few megabytes. */
  async decode(bytes: Uint8Array): Promise<string> {
    const text = await this.inTurn(() => runWorker<string>({ decode: bytes }));
    if (text === null) throw new Error('the file took too long to read');
    return text;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

async function carryOut(job: Job): Promise<Preview> {
  const reply = await runWorker<Reply>(job);
  if (!reply) return refusal(TOO_HARD);
  return { ...reply, questions: await join(reply.questions), problems: await join(reply.problems) };
}

function runWorker<T>(workerData: Job): Promise<T | null> {
  const worker = new Worker(SCRIPT, { workerData, resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES } });
  const deadline = setTimeout(() => void worker.terminate(), MAX_SECONDS * 1000);
  return new Promise<T | null>((resolve, reject) => {
    worker.once('message', resolve);
    worker.once('exit', () => resolve(null));
    worker.once('error', (fault: NodeJS.ErrnoException) =>
      fault.code === 'ERR_WORKER_OUT_OF_MEMORY' ? resolve(null) : reject(fault),
    );
  }).finally(() => clearTimeout(deadline));
}

async function join<T>(batches: string[]): Promise<T[]> {
  const items: T[] = [];
  for (const batch of batches) {
    await breathe();
    items.push(...(JSON.parse(batch) as T[]));
  }
  return items;
}
