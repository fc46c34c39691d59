import type { Server } from 'socket.io';
import { diff, type Patch } from '@/lib/patch';
import type { Sent, ServerEvents, Views } from '@/lib/protocol';
import type { Outlet } from './rooms/screens';

type Part = keyof Views;

function sentFor(held: Views, views: Views): Sent {
  const whole: Views = {};
  const patches: Record<string, Patch> = {};
  for (const part of Object.keys(views) as Part[]) {
    const patch = held[part] !== undefined && diff(held[part], views[part]);
    if (patch) patches[part] = patch;
    if (patch === false) Object.assign(whole, { [part]: views[part] });
  }
  return Object.keys(patches).length > 0 ? { ...whole, patches } : whole;
}

/**
 * Sends each screen only what differs from the views that it holds. Screens that hold the same share one message,
 * encoded once. A socket delivers in order or not at all, and a new one holds nothing.
 */
export function outletOf(io: Pick<Server<Record<never, never>, ServerEvents>, 'to' | 'sockets'>): Outlet {
  const holdings = new WeakMap<object, Views>();
  return {
    send(screens, { cues = [], ...views }) {
      const parts = Object.keys(views) as Part[];
      const groups: { held: Views; screens: string[] }[] = [];
      for (const screen of screens) {
        const socket = io.sockets.sockets.get(screen);
        if (!socket) continue;
        const held = holdings.get(socket) ?? {};
        const group = groups.find((one) => parts.every((part) => one.held[part] === held[part]));
        if (group) group.screens.push(screen);
        else groups.push({ held, screens: [screen] });
        holdings.set(socket, { ...held, ...views });
      }
      for (const group of groups) {
        const sent = sentFor(group.held, views);
        if (cues.length > 0) sent.cues = cues;
        if (Object.keys(sent).length > 0) io.to(group.screens).emit('update', sent);
      }
    },
    dismiss(screen, reason) {
      const socket = io.sockets.sockets.get(screen);
      socket?.emit('dismissed', reason);
      socket?.disconnect();
    },
  };
}
