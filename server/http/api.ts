import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { failed } from '../faults';
import { isForeign } from '../guard/access';
import { monitorRequests } from '../monitor/requests';
import { answer, bearer, languageOf } from './call';
import { describeApi } from './openapi/document';
import { newApi } from './route';
import { hostRoutes } from './routes/host';
import { joiningRoutes } from './routes/joining';
import { leagueRoutes } from './routes/leagues';
import { packRoutes } from './routes/packs';
import { photoRoutes } from './routes/photos';
import { roomRoutes } from './routes/room';
import { roomMediaRoutes } from './routes/room-media';
import { saveRoutes } from './routes/saves';
import { healthRoutes, serverRoutes } from './routes/server';
import { showRoutes } from './routes/shows';
import type { Setup } from './setup';

/** Puts the routes behind the checks that every request passes. */
export function createApi(setup: Setup) {
  const { rooms, door, services, publicUrl } = setup;
  const api = newApi().basePath('/api');

  api.use(monitorRequests(services, rooms));

  api.use(async (call, next) => {
    call.set('say', services.site.translator(languageOf(call)).say);
    call.header('Cache-Control', 'no-store');
    if (call.req.method === 'GET' || !isForeign(call.env.incoming, publicUrl)) return next();
    return answer(call, new Refusal('forbidden', msg('Another site’s page may not do that.')));
  });

  // Ahead of the count of guesses, so that a balancer's check is never slowed.
  api.route('/', healthRoutes(setup));

  api.use(async (call, next) => {
    const key = bearer(call);
    // A room's own routes count their guesses at its door.
    const guessed = key !== undefined && !call.req.path.startsWith('/api/rooms/') && !door.isHost(key);
    const slowed = guessed && (await door.missed(call.env.incoming));
    return slowed ? answer(call, slowed) : next();
  });

  const describe = () => describeApi(api, services.site.games);
  api.route('/', serverRoutes(setup, describe));
  api.route('/', hostRoutes(setup));
  api.route('/', leagueRoutes(setup));
  api.route('/', roomRoutes(setup));
  api.route('/', joiningRoutes(setup));
  api.route('/', photoRoutes(setup));
  api.route('/', saveRoutes(setup));
  api.route('/', roomMediaRoutes(setup));
  api.route('/', packRoutes(setup));
  api.route('/', showRoutes(setup));

  api.notFound((call) => answer(call, new Refusal('unknown-action', msg('The API has no such route.'))));
  api.onError((fault, call) => {
    services.report('A request failed', fault);
    return answer(call, failed(fault));
  });
  return api;
}
