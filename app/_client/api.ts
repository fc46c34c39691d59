import { msg } from '@/lib/language/words';
import { plainly, Refusal, type Reason } from '@/lib/refusal';
import { wantedLanguage } from '../_language/speech';

const PATIENCE = 15_000;

export interface Call {
  key?: string | null;
  method?: 'PUT' | 'PATCH' | 'DELETE';
  /** In milliseconds. */
  patience?: number;
  /** Makes it a POST, unless it has a method. A file or a form goes as it is, and anything else as JSON. */
  body?: object;
  /** Sending the same attempt twice counts once. */
  attempt?: string;
}

export const callApi = <T>(path: string, call: Call = {}): Promise<T | Refusal> =>
  fetchApi(path, call, (response) => response.json() as Promise<T>);

export async function fetchApi<T>(
  path: string,
  { key, body, attempt, method, patience = PATIENCE }: Call,
  read: (response: Response) => Promise<T>,
): Promise<T | Refusal> {
  // Older phones have no `AbortSignal.timeout`.
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  try {
    const response = await fetch(`/api${path}`, {
      method: method ?? (body ? 'POST' : 'GET'),
      body: body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body),
      headers: {
        'Accept-Language': wantedLanguage(),
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(attempt && { 'Idempotency-Key': attempt }),
      },
      signal: waiting.signal,
    });
    if (response.ok) return await read(response);
    const { error } = (await response.json()) as { error: Reason };
    return new Refusal(error.code, plainly(error).message, error.param);
  } catch {
    return new Refusal('no-answer', msg('The server did not answer. Check the Wi-Fi, and try again.'));
  } finally {
    clearTimeout(timer);
  }
}
