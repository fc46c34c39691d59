import { once } from 'node:events';
import { setImmediate as breathe, setTimeout as wait } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { msg } from '@/lib/language/words';
import { refusal, type Preview } from '@/lib/questions/import/preview';
import { TOO_LARGE } from '@/lib/limits';
import { isTooLarge, type Manner, type Source } from './read';

export type Job = { source: Source; manner: Manner } | { decode: Uint8Array };

/** The long lists come as batches of JSON. As objects they would be rebuilt in one go, and the show would wait. */
export type Reply = Omit<Preview, 'questions' | 'problems'> & Record<'questions' | 'problems', string[]>;

const SCRIPT = new URL(
  import.meta.url.endsWith('.ts') ? 'worker-from-source.mjs' : 'import-worker.js',
  import.meta.url,
);
const MAX_HEAP_MEGABYTES = 512;
const MAX_SECONDS = 60;
/** The thread and its memory go after this long without work. */
const IDLE_SECONDS = 120;
const TOO_HARD = msg('The file takes too much time or memory to read. Split it, or save its questions as CSV.');

/** Reads files on a thread of their own, one at a time, so that they leave a core for the show. */
export class Importer {
  private queue: Promise<unknown> = Promise.resolve();
  private worker?: Worker;
  private resting?: NodeJS.Timeout;

  /** Starts the thread while the host is still looking for their file. */
  prepare(): void {
    void this.inTurn(() => Promise.resolve(this.start()));
  }

  async close(): Promise<void> {
    clearTimeout(this.resting);
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  /** A bad file is a preview with problems. It rejects only for a fault of ours. */
  preview(source: Source, manner: Manner = {}): Promise<Preview> {
    if (isTooLarge(source)) return Promise.resolve(refusal(TOO_LARGE));
    return this.inTurn(async () => {
      const reply = await this.ask<Reply>({ source, manner });
      if (!reply) return refusal(TOO_HARD);
      return { ...reply, questions: await join(reply.questions), problems: await join(reply.problems) };
    });
  }

  /** Finding a file's encoding is too slow for the show's thread. */
  async decode(bytes: Uint8Array): Promise<string> {
    const text = await this.inTurn(() => this.ask<string>({ decode: bytes }));
    if (text === null) throw new Error('the file took too long to read');
    return text;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(() => {
      clearTimeout(this.resting);
      return work();
    });
    const rest = () => (this.resting = setTimeout(() => void this.close(), IDLE_SECONDS * 1000).unref());
    this.queue = result.then(rest, rest);
    return result;
  }

  private start(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(SCRIPT, { resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES } });
    const forget = () => this.worker === worker && (this.worker = undefined);
    worker.on('error', forget).on('exit', forget).unref();
    return (this.worker = worker);
  }

  /** Null if it runs out of time or memory. */
  private async ask<T>(job: Job): Promise<T | null> {
    const worker = this.start();
    const waiting = new AbortController();
    worker.postMessage(job);
    try {
      return await Promise.race([
        once(worker, 'message', waiting).then(([reply]) => reply as T),
        once(worker, 'exit', waiting).then(() => null),
        wait(MAX_SECONDS * 1000, null, waiting).then(() => this.close().then(() => null)),
      ]);
    } catch (fault) {
      if ((fault as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return null;
      throw fault;
    } finally {
      waiting.abort();
    }
  }
}

async function join<T>(batches: string[]): Promise<T[]> {
  const items: T[] = [];
  for (const batch of batches) {
    await breathe();
    items.push(...(JSON.parse(batch) as T[]));
  }
  return items;
}
