import { Refusal, type Reason } from '@/lib/refusal';

const PATIENCE = 8000;

interface Call {
  key?: string | null;
  /** Makes it a POST. */
  body?: object;
  /** Sending the same attempt twice counts once. */
  attempt?: string;
}

export async function callApi<T>(path: string, { key, body, attempt }: Call = {}): Promise<T | Refusal> {
  try {
    const response = await fetch(`/api${path}`, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: { ...(key && { Authorization: `Bearer ${key}` }), ...(attempt && { 'Idempotency-Key': attempt }) },
      signal: AbortSignal.timeout(PATIENCE),
    });
    const answer = (await response.json()) as T & { error: Reason };
    return response.ok ? answer : new Refusal(answer.error.code, answer.error.message);
  } catch {
    return new Refusal('no-answer', 'The server did not answer. Check the Wi-Fi, and try again.');
  }
}
