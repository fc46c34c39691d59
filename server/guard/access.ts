import type { IncomingMessage } from 'node:http';

export type Request = Pick<IncomingMessage, 'headers'> & { socket: { remoteAddress?: string | undefined } };

const LOOPBACK_PEER = /^(::1|(::ffff:)?127\.\d+\.\d+\.\d+)$/;
const LOCAL_HOST = /^(localhost|\[::1\]|127\.\d+\.\d+\.\d+)(:\d+)?$/i;
const FORWARDING = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** True only for someone sitting at the server's own machine. A proxy on it would make everyone look like that. */
export function isLocal({ headers, socket }: Request, publicUrl: string | undefined): boolean {
  return (
    publicUrl === undefined &&
    LOOPBACK_PEER.test(socket.remoteAddress ?? '') &&
    LOCAL_HOST.test(headers.host ?? '') &&
    !Object.keys(headers).some((name) => FORWARDING.test(name))
  );
}

/** True when another site's page sent this. Scripts send no `Origin`, and are let through. */
export function isForeign({ headers: { origin, host } }: Request, publicUrl: string | undefined): boolean {
  if (origin === undefined || origin === publicUrl) return false;
  return URL.parse(origin)?.host !== host?.toLowerCase();
}
