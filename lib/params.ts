import type { z } from 'zod';
import { Refusal, type RefusalCode } from './refusal';

/** Checks outside input, and names the first field at fault. */
export function parseParams<T>(schema: z.ZodType<T>, input: unknown, code: RefusalCode = 'bad-params'): T | Refusal {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  return new Refusal(code, `${field}${issue?.message}`.slice(0, 300));
}
