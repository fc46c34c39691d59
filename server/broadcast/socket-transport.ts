import type { Server, Socket } from 'socket.io';
import { merged } from '@/lib/objects';
import { diff } from '@/lib/patch';
import type { Sent, ServerEvents, Views } from '@/lib/protocol';
import type { Transport } from './transport';

type Part = keyof Views;

/** Screens that hold the same, and so share a message. */
interface Group {
  held: Views;
  sent: Sent;
  screens: string[];
}

/** Sends each screen only what differs from the views that it holds. */
export function socketTransport(io: Pick<Server<Record<never, never>, ServerEvents>, 'sockets' | 'to'>): Transport {
  // A socket delivers in order or not at all, and a new one holds nothing.
  const holdings = new WeakMap<Socket, Views>();

  /** The same message if the screen already holds that. */
  function withPart(sent: Sent, part: Part, held: Views, view: unknown): Sent {
    if (held[part] === undefined) return merged(sent, { [part]: view });
    const patch = diff(held[part], view);
    return patch ? merged(sent, { patches: merged(sent.patches ?? {}, { [part]: patch }) }) : sent;
  }

  return {
    send(screens, { cues = [], ...views }, playerOf) {
      const parts = Object.keys(views) as Part[];
      const groups: Group[] = [];
      function groupOf(held: Views): Group {
        const same = groups.find((group) => parts.every((part) => group.held[part] === held[part]));
        if (same) return same;
        const start: Sent = cues.length > 0 ? { cues } : {};
        const sent = parts.reduce((sent, part) => withPart(sent, part, held, views[part]), start);
        const group = { held: { ...held }, sent, screens: [] };
        groups.push(group);
        return group;
      }

      for (const screen of screens) {
        const socket = io.sockets.sockets.get(screen);
        if (!socket) continue;
        const held = holdings.get(socket) ?? {};
        const group = groupOf(held);
        const player = playerOf?.(screen);
        // Both parts go in one message, so that a phone never draws one with the other out of date.
        const own = player ? withPart(group.sent, 'player', held, player) : group.sent;
        if (own === group.sent) group.screens.push(screen);
        else socket.emit('update', own);
        holdings.set(socket, Object.assign(held, views, player && { player }));
      }
      // With no screens named, Socket.IO would send it to every one.
      for (const { screens, sent } of groups)
        if (screens.length > 0 && Object.keys(sent).length > 0) io.to(screens).emit('update', sent);
    },
    dismiss(screen, reason) {
      const socket = io.sockets.sockets.get(screen);
      socket?.emit('dismissed', reason);
      socket?.disconnect();
    },
  };
}
