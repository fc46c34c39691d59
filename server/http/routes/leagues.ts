import type { z } from 'zod';
import { merged, parted } from '@/lib/league/entrants';
import { leagueSettings, withNight, withoutNight, mergeSchema, newLeagueSchema, partSchema } from '@/lib/league/league';
import { Refusal } from '@/lib/refusal';
import { tidyCode } from '@/lib/room/code';
import { Leagues, type Edit } from '../../library/leagues';
import { NO_ROOM } from '../../rooms/rooms';
import { bodyOf, newRoutes, type Call } from '../call';
import { guards } from '../guards';
import type { Setup } from '../setup';

const idOf = (call: Call) => call.req.param('league') ?? '';
const codeOf = (call: Call) => tidyCode(call.req.param('code') ?? '');

/** Each change is a route of its own, so that two windows on one league never overwrite each other. */
export function leagueRoutes({ door, services }: Setup) {
  const api = newRoutes();
  const leagues = new Leagues(services);
  const asHost = (handle: (call: Call) => Promise<object>) =>
    guards({ door }).asHost(handle, 'Leagues need the host key.');

  const editing = <T>(schema: z.ZodType<T>, edit: (body: T) => Edit) =>
    asHost(async (call) => {
      const body = await bodyOf(call, schema);
      return body instanceof Refusal ? body : leagues.change(idOf(call), edit(body));
    });

  api.get(
    '/leagues',
    asHost(() => leagues.list()),
  );
  api.post(
    '/leagues',
    asHost(async (call) => {
      const body = await bodyOf(call, newLeagueSchema);
      return body instanceof Refusal ? body : leagues.create({ best: null, ...body, nights: [], merges: [] });
    }),
  );
  api.get(
    '/leagues/:league',
    asHost((call) => leagues.view(idOf(call))),
  );
  api.patch(
    '/leagues/:league',
    editing(leagueSettings.partial(), (settings) => (league) => ({ ...league, ...settings })),
  );
  api.delete(
    '/leagues/:league',
    asHost((call) => leagues.remove(idOf(call))),
  );

  api.put(
    '/leagues/:league/nights/:code',
    asHost(async (call) => {
      const night = await leagues.nights.find(codeOf(call));
      return night ? leagues.change(idOf(call), (league) => withNight(league, night)) : NO_ROOM;
    }),
  );
  api.delete(
    '/leagues/:league/nights/:code',
    asHost((call) => leagues.change(idOf(call), (league) => withoutNight(league, codeOf(call)))),
  );

  api.post(
    '/leagues/:league/merge',
    editing(
      mergeSchema,
      ({ from, into }) =>
        (league, nights) =>
          merged(league, nights, from, into),
    ),
  );
  api.post(
    '/leagues/:league/part',
    editing(
      partSchema,
      ({ spelling }) =>
        (league, nights) =>
          parted(league, nights, spelling),
    ),
  );

  api.get(
    '/leagues/:league/csv',
    asHost(async (call) => {
      const csv = await leagues.csv(idOf(call));
      return csv instanceof Refusal ? csv : call.body(csv, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
    }),
  );

  return api;
}
