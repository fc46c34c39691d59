import { msg, type Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { holderOf } from '@/lib/room/people/roster';
import { quizmasterKey } from '../rooms/quizmaster';
import type { OpenRoom } from '../rooms/rooms';
import { digest, sameSecret } from '../secrets';
import { answer, bearer, type Call } from './call';
import type { Setup } from './setup';

type Answer = Promise<object> | object;

export const WRONG_KEY = new Refusal('unauthorised', msg('That needs this room’s operator key, or the host key.'));

/** What a room would know the caller by, if their key is a phone's token. */
export const phoneOf = (call: Call): string => digest(bearer(call) ?? '');

/** Each of `asHost`, `inRoom` and `asOperator` makes a route's handler, which first checks who is calling. */
export function guards({ door }: Pick<Setup, 'door'>) {
  const isHost = (call: Call) => door.isHost(bearer(call));
  const operates = (room: OpenRoom, call: Call) => door.operates(room, bearer(call));

  const asHost = (handle: (call: Call) => Answer, why: Words) => async (call: Call) =>
    answer(call, isHost(call) ? await handle(call) : new Refusal('unauthorised', why));

  /** For anyone who knows the room's code. */
  const inRoom = (handle: (room: OpenRoom, call: Call) => Answer) => async (call: Call) => {
    const key = bearer(call);
    const proves = (room: OpenRoom) =>
      operates(room, call) ||
      sameSecret(key, quizmasterKey(room)) ||
      holderOf(room.live.room, phoneOf(call)) !== undefined;
    const code = call.req.param('code') ?? '';
    const room = await door.enter(call.env.incoming, code, key === undefined ? undefined : { key, proves });
    if (room instanceof Refusal) return answer(call, room);
    call.set('say', room.live.say);
    return answer(call, await handle(room, call));
  };

  const asOperator: typeof inRoom = (handle) =>
    inRoom((room, call) => (operates(room, call) ? handle(room, call) : WRONG_KEY));

  return { isHost, operates, asHost, inRoom, asOperator };
}
