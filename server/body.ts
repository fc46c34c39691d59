import type { IncomingMessage } from 'node:http';
import { Refusal } from '@/lib/refusal';
import { MAX_MESSAGE_BYTES } from './limits';
import { causeOf } from './rooms/services';

/**
 * A request's JSON body, where none at all counts as `{}`. Hono's own limit throws on a body of unstated length
 * unless its adapter may replace the global `Request`, which Next also uses.
 */
export async function readBody(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Destroying the request would take the connection, and the refusal, with it.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_MESSAGE_BYTES)
        return new Refusal('too-large', `A body can have up to ${MAX_MESSAGE_BYTES} bytes.`);
      chunks.push(chunk);
    }
    const text = Buffer.concat(chunks).toString().trim();
    return text === '' ? {} : JSON.parse(text);
  } catch (fault) {
    return new Refusal('bad-command', `The body is not JSON: ${causeOf(fault)}`);
  }
}
