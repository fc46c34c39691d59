import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { tidyCode } from '@/lib/room/code';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../services';

const COMMAND = /\/(actions\/:action|players)$/;

/** Tells the monitor how each API request ended. It names the route's pattern, since a path is the sender's text. */
export const monitorRequests =
  ({ monitor }: Services, rooms: Rooms): MiddlewareHandler =>
  async (call, next) => {
    const began = performance.now();
    await next();
    const [route, refusal] = [routePath(call), call.get('refusal')];
    const room = rooms.find(tidyCode(call.req.param('code') ?? ''))?.live.room.code;
    const asked = { room, route, action: call.req.param('action') };
    if (COMMAND.test(route)) monitor?.answered(began, refusal, asked);
    else if (refusal) monitor?.refused(refusal, asked);
  };
