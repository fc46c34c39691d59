import type { IncomingMessage } from 'node:http';
import { msg, type Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { MAX_MESSAGE_BYTES } from '@/lib/limits';
import { explain } from '../faults';

/**
 * Hono's own limit throws on a body of unstated length unless its adapter may replace the global `Request`,
 * which Next also uses.
 */
export async function readBytes(
  request: IncomingMessage,
  limit: number,
  tooLarge: Words = msg('A body can have up to {limit} bytes.', { limit }),
): Promise<Buffer | Refusal> {
  if (Number(request.headers['content-length']) > limit) return new Refusal('too-large', tooLarge);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Destroying the request would take the connection, and the refusal, with it.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limit) return new Refusal('too-large', tooLarge);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (fault) {
    return new Refusal('bad-command', msg('The body did not arrive: {cause}', { cause: explain(fault) }));
  }
}

/** A request's JSON body, where none at all counts as `{}`. */
export async function readBody(request: IncomingMessage, limit = MAX_MESSAGE_BYTES): Promise<unknown> {
  const bytes = await readBytes(request, limit);
  if (bytes instanceof Refusal) return bytes;
  try {
    return JSON.parse(bytes.toString().trim() || '{}');
  } catch (fault) {
    return new Refusal('bad-command', msg('The body is not JSON: {cause}', { cause: explain(fault) }));
  }
}
