import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { msg } from '@/lib/language/words';
import { preferredLanguage } from '@/lib/language/languages';
import { HANDSHAKE_WITHIN, MAX_MESSAGE_BYTES } from '@/lib/limits';
import type { Ack, ClientEvents, Command, Handshake, ServerEvents } from '@/lib/protocol';
import { PROTOCOL } from '@/lib/protocol-version';
import { reasonOf, Refusal } from '@/lib/refusal';
import { parseParams } from '@/lib/params';
import { holderOf } from '@/lib/room/people/roster';
import { isForeign } from '../guard/access';
import type { Door } from '../guard/door';
import { HEADERS } from '../guard/headers';
import type { Traffic } from '../guard/traffic';
import { timeLink } from './link-timing';
import type { Monitor } from '../monitor/monitor';
import { sendPress } from '../rooms/commands';
import { quizmasterKey } from '../rooms/quizmaster';
import type { OpenRoom } from '../rooms/rooms';
import { GONE, REVOKED, type Viewer } from '../broadcast/viewer';
import type { Services } from '../services';
import { digest, sameSecret } from '../secrets';

interface Admission {
  room: OpenRoom;
  viewer: Viewer;
}

export type Sockets = Server<ClientEvents, ServerEvents, Record<never, never>, Admission>;

const text = z.string().min(1).max(100);

const handshakeSchema: z.ZodType<Handshake> = z.discriminatedUnion('role', [
  z.object({ role: z.literal(['operator', 'quizmaster']), code: text, key: text }),
  z.object({ role: z.literal('player'), code: text, token: text }),
  z.object({ role: z.literal('display'), code: text }),
]);

const versionSchema = z.object({ protocol: z.int().default(1) });

const commandSchema: z.ZodType<Command> = z.strictObject({
  id: text,
  action: text,
  params: z.unknown().optional(),
  moment: z.int().optional(),
  pressedAt: z.number().optional(),
});

export function createSockets(http: HttpServer, publicUrl: string | undefined): Sockets {
  return new Server(http, {
    serveClient: false,
    // Next has upgrades of its own in development.
    destroyUpgrade: false,
    // A dead link is noticed within 8 s, where the defaults take 45. Each ping also keeps a screen's clock in step.
    pingInterval: 2000,
    pingTimeout: 6000,
    connectTimeout: HANDSHAKE_WITHIN,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (request, decide) => decide(null, !isForeign(request, publicUrl)),
  });
}

/** The version comes first, since another version's handshake may have another shape. */
function readHandshake(sent: unknown): Handshake | Refusal {
  const version = parseParams(versionSchema, sent, 'bad-command');
  if (version instanceof Refusal) return version;
  if (version.protocol === PROTOCOL) return parseParams(handshakeSchema, sent, 'bad-command');
  return new Refusal(
    'unknown-protocol',
    msg('This server speaks protocol {ours}, not {theirs}. Reload the page, or update whichever side is older.', {
      ours: PROTOCOL,
      theirs: version.protocol,
    }),
  );
}

function checkProof(claim: Handshake, room: OpenRoom, door: Door): Admission | Refusal {
  if (claim.role === 'display') return { room, viewer: { role: 'display' } };
  if (claim.role === 'quizmaster') {
    return sameSecret(claim.key, quizmasterKey(room))
      ? { room, viewer: { role: 'quizmaster', generation: room.live.room.quizmasterGeneration } }
      : REVOKED;
  }
  if (claim.role !== 'player') {
    const known = door.operates(room, claim.key);
    return known
      ? { room, viewer: { role: 'operator' } }
      : new Refusal('unauthorised', msg('That is not this room’s operator key.'));
  }
  const phone = digest(claim.token);
  const known = holderOf(room.live.room, phone);
  return known ? { room, viewer: { role: 'player', phone } } : GONE;
}

async function admit(socket: Socket, door: Door, traffic: Traffic): Promise<Admission | Refusal> {
  const claim = traffic.greet(socket) ?? readHandshake(socket.handshake.auth);
  if (claim instanceof Refusal) return claim;
  const proves = (room: OpenRoom) => !(checkProof(claim, room, door) instanceof Refusal);
  const key = claim.role === 'operator' ? claim.key : undefined;
  const room = await door.enter(socket.request, claim.code, claim.role === 'display' ? undefined : { key, proves });
  const admission = room instanceof Refusal ? room : checkProof(claim, room, door);
  if (admission instanceof Refusal) return admission;
  const { live } = admission.room;
  return traffic.admit(socket, live.room.code, admission.viewer, live.say) ?? admission;
}

const refused = ({ live }: OpenRoom, refusal: Refusal): Ack => ({ ok: false, error: reasonOf(refusal, live.say) });

async function obey({ room, viewer }: Admission, screen: string, sent: unknown[]): Promise<Ack> {
  const command =
    sent.length === 1
      ? parseParams(commandSchema, sent[0], 'bad-command')
      : new Refusal('bad-command', msg('Send one command at a time.'));
  const outcome = command instanceof Refusal ? command : await sendPress(room, viewer, command);
  room.screens.catchUp(screen);
  return outcome instanceof Refusal ? refused(room, outcome) : { ok: true, revision: outcome.revision };
}

/** Whatever the types say, a client can send any arguments and no ack. Calling a missing one would end the process. */
function answering(answer: (sent: unknown[]) => unknown) {
  return async (...sent: unknown[]) => {
    const ack = typeof sent.at(-1) === 'function' ? (sent.pop() as (reply: unknown) => void) : null;
    const reply = await answer(sent);
    ack?.(reply);
  };
}

export function serveSockets(
  io: Sockets,
  door: Door,
  traffic: Traffic,
  { clock, site }: Services,
  build: string,
  monitor: Monitor,
): void {
  io.engine.on('headers', (headers: object) => Object.assign(headers, HEADERS));
  io.engine.on('connection', (connection: Socket['conn']) => traffic.watch(connection));
  io.use((socket, next) => {
    void admit(socket, door, traffic).then((admission) => {
      if (admission instanceof Refusal) {
        monitor.refused(admission.code, { route: 'handshake' });
        const { say } = site.translator(preferredLanguage(socket.handshake.headers['accept-language']));
        const data = reasonOf(admission, say);
        return next(Object.assign(new Error(data.plain ?? data.message), { data }));
      }
      socket.data = admission;
      next();
    });
  });

  io.on('connection', (socket) => {
    const { room, viewer } = socket.data;
    timeLink(socket, clock, (trip) => room.screens.timed(socket.id, trip));
    socket.on(
      'command',
      answering(async (sent) => {
        const began = performance.now();
        const tooFast = traffic.command(socket);
        const ack = tooFast ? refused(room, tooFast) : await obey(socket.data, socket.id, sent);
        const action = (sent[0] as Partial<Command> | undefined)?.action;
        monitor.answered(began, ack.ok ? undefined : ack.error.code, {
          room: room.live.room.code,
          role: viewer.role,
          action,
        });
        return ack;
      }),
    );
    socket.on('speaker', (report) => room.screens.offerSpeaker(socket.id, report));
    socket.on('disconnect', () => room.screens.remove(socket.id));
    socket.emit('hello', build);
    room.screens.add(socket.id, viewer);
  });
}
