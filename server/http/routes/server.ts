import { newRoutes } from '../call';
import { guards } from '../guards';
import { describeApi } from '../openapi/document';
import type { Setup } from '../setup';

/** What the server says of itself. */
export function serverRoutes({ door, services, scrape }: Setup) {
  const { asHost } = guards({ door });
  let description: object | undefined;
  return newRoutes()
    .get('/openapi.json', (call) => call.json((description ??= describeApi(services.site.games))))
    .get('/metrics', asHost(scrape, 'Metrics need the host key.'));
}
