import type { Server, Socket } from 'socket.io';
import { diff, type Patch } from '@/lib/patch';
import type { Sent, ServerEvents, Views } from '@/lib/protocol';
import type { Transport, Send } from './showing';
import { encodeUpdate } from './frames';

type ViewName = keyof Views;

interface Screen {
  socket: Socket;
  /** A socket delivers in order or not at all, and a new one holds nothing. */
  held: Views;
}

/** Screens that hold the same, and so share a message. */
interface Group {
  held: Views;
  sent: Sent;
  screens: Screen[];
}

/** Null if they are equal. */
const changeOf = (held: unknown, view: unknown): Patch | 'whole' | null =>
  held === undefined ? 'whole' : diff(held, view);

function withView(sent: Sent, part: ViewName, view: unknown, change: Patch | 'whole' | null): Sent {
  if (change === 'whole') return { ...sent, [part]: view };
  return change ? { ...sent, patches: { ...sent.patches, [part]: change } } : sent;
}

function message(screens: Screen[], sent: Sent, views: Views): Send {
  const write = screens.length > 0 && Object.keys(sent).length > 0 ? encodeUpdate(sent) : null;
  return () => {
    for (const { socket, held } of screens) {
      write?.(socket);
      Object.assign(held, views);
    }
  };
}

/** Sends each screen only what differs from the views that it holds. */
export function socketTransport(io: Pick<Server<Record<never, never>, ServerEvents>, 'sockets'>): Transport {
  const known = new WeakMap<Socket, Screen>();
  function screenOf(id: string): Screen | undefined {
    const socket = io.sockets.sockets.get(id);
    const screen = socket && known.get(socket);
    return screen ?? (socket && known.set(socket, { socket, held: {} }).get(socket));
  }

  return {
    draft(ids, { cues = [], ...views }, playerOf) {
      const parts = Object.keys(views) as ViewName[];
      const groups: Group[] = [];
      function groupOf({ held }: Screen): Group {
        const same = groups.find((group) => parts.every((part) => group.held[part] === held[part]));
        if (same) return same;
        let sent: Sent = cues.length > 0 ? { cues } : {};
        for (const part of parts) sent = withView(sent, part, views[part], changeOf(held[part], views[part]));
        const group = { held, sent, screens: [] };
        groups.push(group);
        return group;
      }

      const messages: Send[] = [];
      for (const id of ids) {
        const screen = screenOf(id);
        if (!screen) continue;
        const group = groupOf(screen);
        const player = playerOf?.(id);
        const change = player && changeOf(screen.held.player, player);
        // Both parts go in one message, so that a phone never draws one with the other out of date.
        if (change)
          messages.push(message([screen], withView(group.sent, 'player', player, change), { ...views, player }));
        else group.screens.push(screen);
      }
      for (const { screens, sent } of groups) messages.push(message(screens, sent, views));
      return () => messages.forEach((send) => send());
    },
    dismiss(screen, reason) {
      const socket = io.sockets.sockets.get(screen);
      socket?.emit('dismissed', reason);
      socket?.disconnect();
    },
  };
}
