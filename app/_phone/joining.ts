import { msg } from '@/lib/language/words';
import type { ClaimStatus, Joining, NewClaim } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { CODE_LENGTH } from '@/lib/room/code';
import { callApi } from '../_client/api';
import { newId } from '../_client/ids';
import { keep, kept } from '../_client/kept';

/** A request for a seat, which is kept so that a reload goes on waiting for it. */
export type Claim = NewClaim & { name: string };

const pathOf = (code: string, rest: string) => `/rooms/${encodeURIComponent(code)}/${rest}`;

const NO_CODE = new Refusal(
  'unknown-room',
  msg('The code has {count} letters. It is on the big screen.', { count: CODE_LENGTH }),
);

/** How the room gives names, or why that is not known. A wrong code counts as a guess, as it does on joining. */
export const lookUp = async (code: string): Promise<Joining | Refusal> =>
  code.length === CODE_LENGTH ? callApi<Joining>(pathOf(code, 'joining')) : NO_CODE;

/** The second copy outlasts a removal, and is how the room knows a phone that it keeps out. */
function keepToken(code: string, token: string): void {
  keep(`player.${code}`, token);
  keep(`previous.${code}`, token);
}

async function apply<T>(code: string, route: string, name: string): Promise<T | Refusal> {
  // Kept, so that trying again after a lost answer, even through a reload, is the same attempt.
  const attempt = kept(`joining.${code}`) || newId();
  keep(`joining.${code}`, attempt);
  const previous = kept(`previous.${code}`) ?? undefined;
  const answer = await callApi<T>(pathOf(code, route), { body: { name, previous }, attempt });
  if (answer instanceof Refusal) return answer;
  keep(`joining.${code}`, '');
  if (name) keep('name', name);
  return answer;
}

/** Resolves with the token. */
export async function join(code: string, name: string): Promise<string | Refusal> {
  if (code.length !== CODE_LENGTH) return NO_CODE;
  const held = kept(`player.${code}`);
  if (held) return held;
  const joined = await apply<{ token: string }>(code, 'players', name);
  if (joined instanceof Refusal) return joined;
  keepToken(code, joined.token);
  return joined.token;
}

export const keptClaim = (code: string) => JSON.parse(kept(`claim.${code}`) || 'null') as Claim | null;

export async function askForSeat(code: string, name: string): Promise<Refusal | null> {
  const claim = keptClaim(code) ?? (await apply<NewClaim>(code, 'claims', name));
  if (claim instanceof Refusal) return claim;
  keep(`claim.${code}`, JSON.stringify({ name, ...claim }));
  return null;
}

/** Asks how the request stands, or withdraws it. Once it is settled it is forgotten, and an approved token is kept. */
export async function followClaim(code: string, { ticket, token }: Claim, method?: 'DELETE') {
  const answer = await callApi<ClaimStatus>(pathOf(code, `claims/${ticket}`), { method, patience: 5000 });
  if (answer instanceof Refusal && answer.code !== 'unknown-room') return answer;
  const status = answer instanceof Refusal ? 'refused' : answer.status;
  if (status === 'approved') keepToken(code, token);
  if (status !== 'waiting' && keptClaim(code)?.ticket === ticket) keep(`claim.${code}`, '');
  return status;
}
