import { z } from 'zod';
import { msg } from '@/lib/language/words';
import { anObject } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

export function healthRoutes({ door, health }: Setup) {
  const { api, forAnyone } = newRoutes({ door });

  forAnyone('GET /health', {
    id: 'health',
    summary: 'Whether the server is ready',
    gives: z.looseObject({ ok: z.boolean() }),
    handle: () => health.trouble ?? { ok: true },
  });

  return api;
}

/** What the server says of itself. */
export function serverRoutes({ door, scrape }: Setup, describe: () => object) {
  const { api, forAnyone, asHost } = newRoutes({ door }, msg('Metrics need the host key.'));
  let description: object | undefined;

  forAnyone('GET /openapi.json', {
    id: 'openapi',
    summary: 'This description',
    gives: anObject,
    handle: () => (description ??= describe()),
  });

  asHost('GET /metrics', {
    id: 'metrics',
    summary: 'This server’s metrics, for Prometheus',
    gives: 'text/plain',
    handle: () => scrape(),
  });

  return api;
}
