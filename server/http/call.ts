import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import { msg } from '@/lib/language/words';
import type { Say } from '@/lib/language/translator';
import { reasonOf, Refusal, type RefusalCode } from '@/lib/refusal';
import { parseParams } from '@/lib/params';
import { readBody } from './body';
import { Outage } from '../faults';
import { TooFast } from '../guard/allowance';
import { Busy } from '../guard/capacity';
import { preferredLanguage } from '@/lib/language/languages';

declare module 'hono' {
  interface ContextVariableMap {
    /** How the request was refused, for the monitor. */
    refusal?: RefusalCode;
    /** In the language of the room that the request is for, or else of the caller. */
    say: Say;
  }
}

export type Call = Context<{ Bindings: HttpBindings }>;

const STATUS: Partial<Record<RefusalCode, ContentfulStatusCode>> = {
  'bad-command': 400,
  'bad-params': 400,
  'bad-file': 400,
  'bad-name': 400,
  unauthorised: 401,
  forbidden: 403,
  'unknown-room': 404,
  'unknown-league': 404,
  'unknown-action': 404,
  'unknown-player': 404,
  'unknown-pack': 404,
  'unknown-media': 404,
  'unknown-show': 404,
  'too-large': 413,
  'too-fast': 429,
  fault: 500,
  'not-saved': 503,
  'server-busy': 503,
};

export function answer(call: Call, result: object): Response {
  if (result instanceof Response) return result;
  if (!(result instanceof Refusal)) return call.json(result);
  call.set('refusal', result.code);
  if (result instanceof TooFast || result instanceof Busy) call.header('Retry-After', String(result.seconds));
  return call.json(
    { error: reasonOf(result, call.var.say) },
    result instanceof Outage ? 503 : (STATUS[result.code] ?? 409),
  );
}

export const languageOf = (call: Call) => preferredLanguage(call.req.header('accept-language'));

export const bearer = (call: Call) => call.req.header('authorization')?.replace(/^Bearer +/i, '');

export function idempotencyKey(call: Call, shortest: number): string | undefined | Refusal {
  const key = call.req.header('idempotency-key');
  const fits = key === undefined || (key.length >= shortest && key.length <= 100);
  return fits
    ? key
    : new Refusal('bad-command', msg('Idempotency-Key needs {shortest} to 100 characters.', { shortest }));
}

export async function bodyOf<T>(call: Call, schema: z.ZodType<T>): Promise<T | Refusal> {
  const body = await readBody(call.env.incoming);
  return body instanceof Refusal ? body : parseParams(schema, body);
}

export const csvFile = (call: Call, csv: string | Refusal) =>
  csv instanceof Refusal ? csv : call.body(csv, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
