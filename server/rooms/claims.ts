import type { ClaimStatus, NewClaim } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { claimOf, claimSeat, dropClaims } from '@/lib/room/people/claims';
import { keptOut } from '@/lib/room/people/joining';
import { holderOf } from '@/lib/room/people/roster';
import type { Room } from '@/lib/room/room';
import { deriveSecret, digest, newSecret } from '../secrets';
import type { OpenRoom } from './rooms';

// A claim's ticket is the digest of its token. It can go in an address, since it opens nothing.

export function claimStatus(room: Room, ticket: string): ClaimStatus {
  return { status: holderOf(room, ticket) ? 'approved' : claimOf(room, ticket) ? 'waiting' : 'refused' };
}

/** The same `attempt` gives the same token and number, and never the token of a join. */
export async function askForSeat(
  open: OpenRoom,
  name: string,
  attempt = newSecret(),
  previous = '',
): Promise<NewClaim | Refusal> {
  const token = deriveSecret(open.operatorKey, `claim\n${attempt}`);
  const ticket = digest(token);
  const outcome = await open.live.submit(null, (before, { now, random }) => {
    const room = keptOut(before, ticket, digest(previous)) || claimSeat(before, name, ticket, now, random);
    return room instanceof Refusal ? room : { room, cues: [] };
  });
  if (outcome instanceof Refusal) return outcome;
  return { token, ticket, number: claimOf(outcome, ticket)?.number ?? null, ...claimStatus(outcome, ticket) };
}

/** The answer is `approved` if the host was quicker. */
export async function withdrawClaim({ live }: OpenRoom, ticket: string): Promise<ClaimStatus | Refusal> {
  const outcome = await live.submit(null, (room, { now }) => ({
    room: dropClaims(room, ({ phone }) => phone === ticket, now),
    cues: [],
  }));
  return outcome instanceof Refusal ? outcome : claimStatus(outcome, ticket);
}
