import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

const POLICY = 'content-security-policy';

// Browsers reject Cross-Origin-Opener-Policy on plain http, and phones need plain http, so nothing here asks for https.
const USUAL = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
  // With `no-referrer`, a browser may send `Origin: null` on our own writes.
  'referrer-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
};

/** For every answer. The policy suits what is not a page: it may load and run nothing. */
export const HEADERS = { ...USUAL, [POLICY]: "default-src 'none'; frame-ancestors 'self'" };

/** Anything else in `Host` could add to the policy. */
const PLAIN_HOST = /^[a-z\d.-]+(:\d+)?$/i;

function pagePolicy(host: string, publicUrl: string | undefined, dev: boolean): string {
  // Older Safari does not count a WebSocket as 'self'.
  const sockets = [PLAIN_HOST.test(host) && `ws://${host} wss://${host}`, publicUrl?.replace(/^http/, 'ws')];
  return [
    "default-src 'self'",
    // In development React rebuilds stack traces with eval.
    `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${dev ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    // Over plain http, what keeps a screen awake is a silent video held in the script.
    "media-src 'self' blob: data:",
    ["connect-src 'self'", ...sockets].filter(Boolean).join(' '),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ');
}

export function secureAnswer(response: ServerResponse): void {
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
}

export function securePage(
  request: IncomingMessage,
  response: ServerResponse,
  publicUrl: string | undefined,
  dev: boolean,
): void {
  const policy = pagePolicy(request.headers.host ?? '', publicUrl, dev);
  // Next finds the nonce for its scripts in the request's copy.
  request.headers[POLICY] = policy;
  response.setHeader(POLICY, policy);
}
