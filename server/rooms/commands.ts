import type { Command } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import type { Actor } from '@/lib/engine/action';
import { applyCommand } from '@/lib/engine/apply';
import { sayIn, type Room } from '@/lib/room/room';
import { FORGET } from '@/lib/room/people/actions';
import { join, keptOut } from '@/lib/room/people/joining';
import { holderOf } from '@/lib/room/people/roster';
import { settle } from '@/lib/engine/settle';
import { deriveSecret, digest, newSecret } from '../secrets';
import type { OpenRoom } from './rooms';
import { GONE, REVOKED, type Viewer } from '../broadcast/viewer';

// The two things that sockets and HTTP can ask of a room.

function actorOf(room: Room, viewer: Viewer): Actor | Refusal {
  if (viewer.role === 'quizmaster' && viewer.generation !== room.quizmasterGeneration) return REVOKED;
  if (viewer.role !== 'player') return { role: viewer.role };
  const person = holderOf(room, viewer.phone);
  return person ? { role: 'player', id: person.id } : GONE;
}

/**
 * Each sender has its own ids, so nobody can use up another's. A room keeps thousands, and `join` makes one string where
 * a template would keep its pieces too.
 */
const idOf = (viewer: Viewer, action: string, id: string): string =>
  [viewer.role === 'player' ? viewer.phone.slice(0, 12) : viewer.role, action, id].join(' ');

export function sendCommand(
  open: OpenRoom,
  viewer: Viewer,
  { id, ...command }: Omit<Command, 'id'> & { id?: string },
  shared = false,
) {
  const saved = open.live.submit(
    id === undefined ? null : idOf(viewer, command.action, id),
    (room, world) => {
      const actor = actorOf(room, viewer);
      return actor instanceof Refusal ? actor : applyCommand(room, actor, command, world);
    },
    shared,
  );
  if (command.action !== FORGET) return saved;
  // A resend is purged for too, since a crash may have come between the first one's save and its purge.
  return saved.then(async (outcome) => (outcome instanceof Refusal ? outcome : ((await open.purge()) ?? outcome)));
}

/** A screen's resend is the same press, so a refusal stands. A script's is a new try, made having heard the answer. */
export const sendPress = (room: OpenRoom, viewer: Viewer, command: Command) =>
  room.verdicts.once(idOf(viewer, command.action, command.id), () =>
    sendCommand(room, viewer, command, room.verdicts.shared),
  );

interface Applicant {
  name: string;
  attempt?: string;
  /** The token that this phone last had in the room. */
  previous?: string;
}

/**
 * The same `attempt` gives the same token, so a phone that missed the answer is not told that its own name is taken.
 * `busy` is asked last, so that someone who is already in the room still gets their token, or the way back to their seat.
 */
export async function joinRoom(
  { live, operatorKey }: OpenRoom,
  { name, attempt = newSecret(), previous = '' }: Applicant,
  busy: () => Refusal | null,
) {
  const token = deriveSecret(operatorKey, attempt);
  const phone = digest(token);
  const outcome = await live.submit(null, (room, { site }) => {
    const joined = keptOut(room, phone, digest(previous)) || join(room, name, phone, sayIn(room, site));
    if (joined instanceof Refusal) return joined;
    const isNew = joined !== room;
    return (isNew && busy()) || { room: settle(joined, site), cues: isNew ? ['joined'] : [] };
  });
  return outcome instanceof Refusal ? outcome : { id: holderOf(outcome, phone)?.id, token };
}
