import { msg } from '../../language/words';
import { MAX_CLAIMS, MAX_CLAIMS_A_SEAT } from '../../limits';
import { pick, type Random } from '../../random';
import { Refusal } from '../../refusal';
import type { Instant } from '../../timing/time';
import type { Claim, Room } from '../room';
import { tidyName } from './names';
import { findPerson, holderOf, isSeated, namesake } from './roster';

// A claim is a new phone saying "That's me" of someone in the room. Its token opens nothing until the host approves.

const NUMBERS = Array.from({ length: 900 }, (_, place) => 100 + place);

export const claimOf = ({ claims }: Room, phone: string): Claim | undefined =>
  claims.waiting.find((claim) => claim.phone === phone);

/** Notes when another claim comes to the front, since that is the one that the console's keys answer. */
function withWaiting(room: Room, waiting: Claim[], now: Instant): Room {
  const firstSince = waiting[0] === room.claims.waiting[0] ? room.claims.firstSince : now;
  return { ...room, claims: { ...room.claims, waiting, firstSince } };
}

export function dropClaims(room: Room, dropped: (claim: Claim) => boolean, now: Instant): Room {
  const kept = room.claims.waiting.filter((claim) => !dropped(claim));
  return kept.length === room.claims.waiting.length ? room : withWaiting(room, kept, now);
}

/** Asking again with the same token changes nothing, so a phone that missed the answer can ask twice. */
export function claimSeat(room: Room, typed: string, phone: string, now: Instant, random: Random): Room | Refusal {
  const { open, waiting } = room.claims;
  if (holderOf(room, phone) || claimOf(room, phone)) return room;
  if (!open)
    return new Refusal(
      'not-allowed',
      msg('This room is taking no requests for seats. Ask the host to hand your seat over.'),
    );
  const name = tidyName(typed);
  if (name instanceof Refusal) return name;
  const person = namesake(room, name);
  if (!person) return new Refusal('unknown-player', msg('Nobody here has that name. Type it as you did before.'));
  if (waiting.length >= MAX_CLAIMS || waiting.filter(({ player }) => player === person.id).length >= MAX_CLAIMS_A_SEAT)
    return new Refusal('not-now', msg('Too many requests are waiting already. Ask the host to hand your seat over.'));
  const free = NUMBERS.filter((number) => !waiting.some((claim) => claim.number === number));
  return withWaiting(room, [...waiting, { number: pick(free, random) ?? 0, player: person.id, phone }], now);
}

/** A claim goes with its person. */
export function dropStaleClaims(room: Room): Room {
  const { waiting, firstSince } = room.claims;
  const kept = waiting.filter(({ player }) => findPerson(room, player)?.removed === false || isSeated(room, player));
  return kept.length === waiting.length ? room : withWaiting(room, kept, firstSince);
}
