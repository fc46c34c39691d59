import type { HttpBindings } from '@hono/node-server';
import { OpenAPIHono } from '@hono/zod-openapi';
import type { z } from 'zod';
import { msg, type Words } from '@/lib/language/words';
import { parseParams } from '@/lib/params';
import { Refusal } from '@/lib/refusal';
import type { OpenRoom } from '../rooms/rooms';
import { answer, bodyOf, idempotencyKey, type Call } from './call';
import { guards } from './guards';
import { routeConfig, type Operation, type Proof } from './openapi/operation';
import type { Setup } from './setup';

export const newApi = () => new OpenAPIHono<{ Bindings: HttpBindings }>();

export type Api = ReturnType<typeof newApi>;

type NamesIn<Line> = Line extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

/** What a handler is given. `attempt` is the `Idempotency-Key`. */
interface Given<Line, Params, Body, Room> {
  call: Call;
  room: Room;
  params: Record<Exclude<NamesIn<Line>, keyof Params>, string> & Params;
  body: Body;
  attempt?: string;
}

interface Route<Line, Params, Body, Room> extends Omit<Operation, 'who' | 'params'> {
  /** For a route whose `check` or handler tells callers apart. Otherwise its guard says. */
  who?: Proof[];
  /** Served, but left out of the description. */
  hide?: boolean;
  /** A further reason to turn a caller away, before anything that they sent is read. */
  check?: (call: Call) => Refusal | undefined;
  params?: z.ZodObject & z.ZodType<Params>;
  /** JSON, which is read and checked for the handler. */
  body?: z.ZodType<Body>;
  handle: (given: Given<Line, Params, Body, Room>) => Promise<object> | object;
}

type Guard<Room> = (handle: (room: Room, call: Call) => Promise<object>) => (call: Call) => Promise<Response>;

async function serve<Line, Params, Body, Room>(route: Route<Line, Params, Body, Room>, room: Room, call: Call) {
  const turnedAway = route.check?.(call);
  if (turnedAway) return turnedAway;
  const checked = route.params && parseParams<Params>(route.params, { ...call.req.query(), ...call.req.param() });
  if (checked instanceof Refusal) return checked;
  const body = route.body && (await bodyOf(call, route.body));
  if (body instanceof Refusal) return body;
  const attempt = route.idempotent ? idempotencyKey(call, route.idempotent) : undefined;
  if (attempt instanceof Refusal) return attempt;
  const params = { ...call.req.param(), ...checked };
  return route.handle({ call, room, params, body, attempt } as Given<Line, Params, Body, Room>);
}

/**
 * Each of `forAnyone`, `asHost`, `inRoom` and `asOperator` declares a route, which is then both served and described.
 * A request is checked in this order: its key, its params, its body, its `Idempotency-Key`.
 */
export function newRoutes({ door }: Pick<Setup, 'door'>, needsHost: Words = msg('That needs the host key.')) {
  const api = newApi();
  const { isHost, operates, ...guard } = guards({ door });

  const declaring =
    <Room>(proof: Proof, guarded: Guard<Room>) =>
    <Line extends string, Params = object, Body = undefined>(line: Line, route: Route<Line, Params, Body, Room>) => {
      const config = routeConfig(line, { who: [proof], takes: route.body, ...route });
      api.openapi(
        { ...config, hide: route.hide },
        guarded((room, call) => serve(route, room, call)),
      );
    };

  return {
    api,
    isHost,
    operates,
    forAnyone: declaring<null>('anyone', (handle) => async (call) => answer(call, await handle(null, call))),
    asHost: declaring<null>('hostKey', (handle) => guard.asHost((call) => handle(null, call), needsHost)),
    inRoom: declaring<OpenRoom>('anyone', guard.inRoom),
    asOperator: declaring<OpenRoom>('operatorKey', guard.asOperator),
    /** Turns others away from all that is under this path, before any middleware that follows. */
    keepForHost: (path: string) =>
      api.use(path, async (call: Call, next) =>
        isHost(call) ? next() : answer(call, new Refusal('unauthorised', needsHost)),
      ),
  };
}
