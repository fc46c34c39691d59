import { z } from 'zod';
import { msg } from '@/lib/language/words';
import { merged, parted } from '@/lib/league/entrants';
import { leagueSettings, withNight, withoutNight, mergeSchema, newLeagueSchema, partSchema } from '@/lib/league/league';
import { tidyCode } from '@/lib/room/code';
import { Leagues } from '../../library/leagues';
import { NO_ROOM } from '../../rooms/rooms';
import { csvFile } from '../call';
import { anObject, objects, text, whole } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

const leagueShape = z.looseObject({
  id: text,
  name: text,
  best: whole.nullable(),
  nights: z.array(z.looseObject({ code: text, title: text, date: z.number() })),
  missing: z.array(z.looseObject({ code: text, why: z.enum(['deleted', 'unreadable']) })),
  rows: z.array(z.looseObject({ id: text, name: text, place: whole, points: z.number() })),
});

/** Each change is a route of its own, so that two windows on one league never overwrite each other. */
export function leagueRoutes({ door, services }: Setup) {
  const { api, asHost } = newRoutes({ door }, msg('Leagues need the host key.'));
  const leagues = new Leagues(services);

  asHost('GET /leagues', {
    id: 'listLeagues',
    summary: 'The leagues',
    gives: z.looseObject({ leagues: objects, unreadable: objects }),
    handle: ({ call }) => leagues.list(call.var.say),
  });

  asHost('POST /leagues', {
    id: 'createLeague',
    summary: 'Create a league',
    body: newLeagueSchema,
    gives: leagueShape,
    handle: ({ body }) => leagues.create({ best: null, ...body, nights: [], merges: [] }),
  });

  asHost('GET /leagues/{league}', {
    id: 'getLeague',
    summary: 'A league, with its table',
    gives: leagueShape,
    handle: ({ params }) => leagues.view(params.league),
  });

  asHost('PATCH /leagues/{league}', {
    id: 'changeLeague',
    summary: 'Change its name, or how many nights count',
    body: leagueSettings.partial(),
    gives: leagueShape,
    handle: ({ params, body }) => leagues.change(params.league, (league) => ({ ...league, ...body })),
  });

  asHost('DELETE /leagues/{league}', {
    id: 'deleteLeague',
    summary: 'Delete a league',
    gives: anObject,
    handle: ({ params }) => leagues.remove(params.league),
  });

  asHost('PUT /leagues/{league}/nights/{code}', {
    id: 'addNight',
    summary: 'Add a room to a league',
    gives: leagueShape,
    async handle({ params }) {
      const night = await leagues.nights.find(tidyCode(params.code));
      return night ? leagues.change(params.league, (league) => withNight(league, night)) : NO_ROOM;
    },
  });

  asHost('DELETE /leagues/{league}/nights/{code}', {
    id: 'removeNight',
    summary: 'Take a room out of a league',
    gives: leagueShape,
    handle: ({ params }) => leagues.change(params.league, (league) => withoutNight(league, tidyCode(params.code))),
  });

  asHost('POST /leagues/{league}/merge', {
    id: 'mergeEntrants',
    summary: 'Make two entrants one',
    body: mergeSchema,
    gives: leagueShape,
    handle: ({ params, body }) =>
      leagues.change(params.league, (league, nights) => merged(league, nights, body.from, body.into)),
  });

  asHost('POST /leagues/{league}/part', {
    id: 'partEntrants',
    summary: 'Part a spelling that was merged',
    body: partSchema,
    gives: leagueShape,
    handle: ({ params, body }) =>
      leagues.change(params.league, (league, nights) => parted(league, nights, body.spelling)),
  });

  asHost('GET /leagues/{league}/csv', {
    id: 'exportLeague',
    summary: 'A league’s table',
    gives: 'text/csv',
    handle: async ({ params, call }) => csvFile(call, await leagues.csv(params.league, call.var.say)),
  });

  return api;
}
