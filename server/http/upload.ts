import { open } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { msg, type Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { checkSpace, withTempFile } from '../disk';
import { causeOf } from '../faults';

async function save(request: IncomingMessage, path: string, limit: number): Promise<boolean> {
  const file = await open(path, 'w');
  let size = 0;
  try {
    await checkSpace(path, Number(request.headers['content-length'] ?? 0));
    // Destroying the request would take the connection, and the refusal, with it.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > limit) return false;
      await file.writeFile(chunk);
    }
    return true;
  } finally {
    await file.close();
  }
}

/** Hands over a body that is too large for memory as a file, which is gone afterwards. */
export async function withUpload<T>(
  request: IncomingMessage,
  { limit, tooLarge }: { limit: number; tooLarge: Words },
  use: (path: string) => Promise<T>,
): Promise<T | Refusal> {
  if (Number(request.headers['content-length']) > limit) return new Refusal('too-large', tooLarge);
  return withTempFile(async (path) => {
    const whole = await save(request, path, limit).catch(
      (fault: unknown) =>
        new Refusal('not-saved', msg('The file could not be taken in: {cause}.', { cause: causeOf(fault) })),
    );
    if (whole instanceof Refusal) return whole;
    return whole ? use(path) : new Refusal('too-large', tooLarge);
  });
}
