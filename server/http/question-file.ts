import type { IncomingMessage } from 'node:http';
import { msg } from '@/lib/language/words';
import { MAX_FILE_BYTES, MAX_MENDS_BYTES, TOO_LARGE } from '@/lib/limits';
import { parseParams } from '@/lib/params';
import { mendsSchema, type Mends } from '@/lib/questions/import/mends';
import { Refusal } from '@/lib/refusal';
import { causeOf } from '../faults';
import { readBytes } from './body';

/** A question file comes as its bytes alone, or as the `file` of a form, beside its `mends`. */
export async function questionFileOf(request: IncomingMessage): Promise<{ bytes: Buffer; mends?: Mends } | Refusal> {
  const type = request.headers['content-type'] ?? '';
  const isForm = /^multipart\/form-data;/i.test(type);
  const body = await readBytes(request, MAX_FILE_BYTES + (isForm ? MAX_MENDS_BYTES : 0), TOO_LARGE);
  if (body instanceof Refusal) return body;
  if (!isForm) return { bytes: body };
  try {
    const form = await new Response(new Uint8Array(body), { headers: { 'Content-Type': type } }).formData();
    const [file, given] = [form.get('file'), form.get('mends') ?? '{}'];
    if (!(file instanceof Blob) || typeof given !== 'string')
      return new Refusal('bad-command', msg('The form needs a file called “file”, and may have text called “mends”.'));
    const mends = parseParams(mendsSchema, JSON.parse(given));
    return mends instanceof Refusal ? mends : { bytes: Buffer.from(await file.arrayBuffer()), mends };
  } catch (fault) {
    return new Refusal('bad-command', msg('The form could not be read: {cause}', { cause: causeOf(fault) }));
  }
}
