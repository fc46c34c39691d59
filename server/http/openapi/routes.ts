import { z } from 'zod';
import { leagueSettings, mergeSchema, newLeagueSchema, partSchema } from '@/lib/league/league';
import { draftSchema } from '@/lib/questions/schema';
import { keepDaysSchema } from '../../host/settings';
import { showSchema } from '@/lib/room/rounds/show';

type Proof = 'anyone' | 'hostKey' | 'operatorKey' | 'quizmasterKey' | 'playerToken';

export interface Route {
  id: string;
  summary: string;
  /** Any one of these will do. */
  who: Proof[];
  /** JSON of this shape, or a file as it is. */
  takes?: z.ZodType | 'bytes';
  /** A `?` ends the name of one that may be left out. */
  query?: Record<string, z.ZodType>;
  /** The fewest characters in its `Idempotency-Key`, if it takes one. */
  idempotent?: number;
  /** JSON of this shape, or a file of this media type. */
  gives: z.ZodType | string;
}

const text = z.string();
const whole = z.int().min(0);
const anObject = z.looseObject({});
const named = z.strictObject({ name: text });
const applicant = named.extend({ previous: text.optional() });
const game = z.looseObject({ id: text, finished: z.boolean() }).nullable();
const players = z.array(z.looseObject({ id: text, name: text }));
const displayView = z.looseObject({ revision: whole, players, game });

export const operatorView = displayView.extend({
  hint: text,
  actions: z.array(
    z.looseObject({
      id: text,
      label: text,
      keys: z.array(text),
      suggested: z.boolean(),
      repeats: z.boolean().optional(),
      kind: z.enum(['advance', 'judge']).optional(),
      params: anObject.optional(),
    }),
  ),
});

const pack = z.looseObject({ id: text, name: text, fromFile: z.boolean(), quickFire: whole, threeOption: whole });
const league = z.looseObject({
  id: text,
  name: text,
  best: whole.nullable(),
  nights: z.array(z.looseObject({ code: text, title: text, date: z.number() })),
  missing: z.array(z.looseObject({ code: text, why: z.enum(['deleted', 'unreadable']) })),
  rows: z.array(z.looseObject({ id: text, name: text, place: whole, points: z.number() })),
});
const listing = z.looseObject({
  code: text,
  operatorKey: text,
  title: text,
  playedAt: z.number().nullable(),
  winners: z.array(text),
  tied: z.int().optional(),
  finished: z.boolean(),
});
const retention = z.strictObject({ keepDays: keepDaysSchema });
const keptShow = z.looseObject({ id: text, revision: whole, show: anObject });
const stock = z.looseObject({ packs: z.array(pack), rounds: z.record(text, anObject) });
const claim = z.looseObject({ status: z.enum(['waiting', 'approved', 'refused']) });
const reading = { 'corrections?': text, 'pasted?': z.boolean() };

const open = (id: string, summary: string, gives: Route['gives'], rest?: Partial<Route>): Route => ({
  id,
  summary,
  who: ['anyone'],
  gives,
  ...rest,
});
const host: typeof open = (...route) => ({ ...open(...route), who: ['hostKey'] });
const operator: typeof open = (...route) => ({ ...open(...route), who: ['operatorKey'] });

/** Every route but the actions', which come from their tables. */
export const ROUTES: Record<string, Route> = {
  'GET /health': open('health', 'Whether the server is ready', z.looseObject({ ok: z.boolean() })),
  'GET /openapi.json': open('openapi', 'This description', anObject),
  'GET /metrics': host('metrics', 'This server’s metrics, for Prometheus', 'text/plain'),
  'GET /host': open(
    'listRooms',
    'Whether you may create rooms and, with the host key, the latest ones',
    z.looseObject({ mayCreate: z.boolean(), rooms: z.array(listing).nullable(), keepDays: keepDaysSchema.optional() }),
    { who: ['hostKey', 'anyone'] },
  ),
  'PATCH /host': host('setRetention', 'Set how many days rooms are kept. Null is for ever', retention, {
    takes: retention,
  }),
  'GET /rooms': host(
    'searchRooms',
    'Search every room, a page at a time',
    z.looseObject({ total: whole, rooms: z.array(listing) }),
    { query: { 'words?': text, 'offset?': whole } },
  ),
  'POST /rooms': open(
    'createRoom',
    'Create a room. Only the server’s own machine may leave the key out',
    z.looseObject({ code: text, operatorKey: text }),
    { who: ['hostKey', 'anyone'], takes: z.object({ rehearsal: z.boolean().optional(), show: text.optional() }) },
  ),
  'GET /rooms/{code}': open(
    'getRoom',
    'The display’s view or, with the operator key, the operator’s',
    z.union([operatorView, displayView]),
    { who: ['operatorKey', 'anyone'] },
  ),
  'DELETE /rooms/{code}': operator('deleteRoom', 'Delete a room for good', anObject),
  'POST /rooms/{code}/default-brand': operator(
    'setDefaultBrand',
    'Have new rooms start with this room’s title, logo and theme',
    z.looseObject({ title: text, logo: text.nullable(), theme: text }),
  ),
  'POST /rooms/{code}/players': open('join', 'Join as a player', z.looseObject({ id: text, token: text }), {
    takes: applicant,
    idempotent: 16,
  }),
  'GET /rooms/{code}/joining': open(
    'checkRoom',
    'Whether the room exists, is locked, and gives names',
    z.looseObject({
      locked: z.boolean(),
      generated: z.literal(true).optional(),
      list: z.array(z.looseObject({ name: text, taken: z.boolean() })).optional(),
    }),
  ),
  'POST /rooms/{code}/photos': open(
    'addPhoto',
    'Send a JPEG of yourself for the host to approve',
    z.looseObject({ id: text }),
    { who: ['playerToken'], takes: 'bytes' },
  ),
  'GET /rooms/{code}/photos/{id}': open(
    'getPhoto',
    'A photo. Until it is approved, only for the operator and its owner',
    'image/jpeg',
    { who: ['operatorKey', 'playerToken', 'anyone'] },
  ),
  'POST /rooms/{code}/claims': open(
    'claimSeat',
    'Ask the host for the seat of the player with this name',
    claim.extend({ token: text, ticket: text, number: whole.nullable() }),
    { takes: applicant, idempotent: 16 },
  ),
  'GET /rooms/{code}/claims/{ticket}': open('getClaim', 'How a request for a seat stands', claim),
  'DELETE /rooms/{code}/claims/{ticket}': open('withdrawClaim', 'Withdraw a request for a seat', claim),
  'GET /rooms/{code}/key': operator('getOperatorKey', 'The room’s operator key', z.looseObject({ operatorKey: text })),
  'GET /rooms/{code}/quizmaster': operator('getQuizmasterKey', 'The quizmaster’s key', z.looseObject({ key: text })),
  'GET /rooms/{code}/results': operator('getResults', 'The night’s results', 'text/csv'),
  'GET /rooms/{code}/rounds/{round}/report': operator('getReport', 'A round’s answers and marks', anObject),
  'GET /rooms/{code}/rounds/{round}/report.csv': operator('getReportCsv', 'The same as a spreadsheet', 'text/csv'),
  'GET /rooms/{code}/save': operator('saveGame', 'The game in hand, as a file', anObject),
  'POST /rooms/{code}/save/check': operator(
    'checkSave',
    'What loading a saved game would do',
    z.looseObject({ title: text, seats: z.array(anObject), file: anObject }),
    { takes: 'bytes' },
  ),
  'POST /rooms/{code}/media': operator(
    'addRoomMedia',
    'Keep a logo or a sound',
    z.looseObject({ kind: text, id: text }),
    { takes: 'bytes', query: { kind: z.enum(['picture', 'sound']) } },
  ),
  'GET /rooms/{code}/media/{id}': open('getRoomMedia', 'A picture or clip. Without a key, only while shown', '*/*', {
    who: ['operatorKey', 'quizmasterKey', 'anyone'],
  }),

  'GET /leagues': host(
    'listLeagues',
    'The leagues',
    z.looseObject({ leagues: z.array(anObject), unreadable: z.array(anObject) }),
  ),
  'POST /leagues': host('createLeague', 'Create a league', league, { takes: newLeagueSchema }),
  'GET /leagues/{league}': host('getLeague', 'A league, with its table', league),
  'PATCH /leagues/{league}': host('changeLeague', 'Change its name, or how many nights count', league, {
    takes: leagueSettings.partial(),
  }),
  'DELETE /leagues/{league}': host('deleteLeague', 'Delete a league', anObject),
  'PUT /leagues/{league}/nights/{code}': host('addNight', 'Add a room to a league', league),
  'DELETE /leagues/{league}/nights/{code}': host('removeNight', 'Take a room out of a league', league),
  'POST /leagues/{league}/merge': host('mergeEntrants', 'Make two entrants one', league, { takes: mergeSchema }),
  'POST /leagues/{league}/part': host('partEntrants', 'Part a spelling that was merged', league, { takes: partSchema }),
  'GET /leagues/{league}/csv': host('exportLeague', 'A league’s table', 'text/csv'),

  'GET /packs': host('listPacks', 'The question packs', z.looseObject({ packs: z.array(pack) })),
  'POST /packs': host('createPack', 'Create or copy a pack', pack, {
    takes: named.extend({ copyOf: text.optional() }),
  }),
  'POST /packs/preview': host('previewPack', 'What a question file is understood to hold', anObject, {
    takes: 'bytes',
    query: reading,
  }),
  'POST /packs/import': host('importPack', 'Import a question file', pack, {
    takes: 'bytes',
    query: { name: text, ...reading },
  }),
  'GET /packs/search': host(
    'searchPacks',
    'Search the questions',
    z.looseObject({ total: whole, found: z.array(anObject) }),
    { query: { 'words?': text, 'pack?': text, 'offset?': whole } },
  ),
  'GET /packs/{pack}/csv': host('exportPack', 'Export a pack', 'text/csv'),
  'PATCH /packs/{pack}': host('renamePack', 'Rename a pack', pack, { takes: named }),
  'DELETE /packs/{pack}': host('deletePack', 'Delete a pack', anObject),
  'POST /packs/{pack}/questions': host('addQuestion', 'Add a question', pack, {
    takes: draftSchema,
    query: { 'before?': whole, 'once?': z.boolean() },
  }),
  'POST /packs/{pack}/questions/{place}/move': host(
    'moveQuestion',
    'Move a question, in its pack or to another',
    pack,
    { takes: z.object({ pack: text.optional(), place: whole.optional() }), query: { 'was?': text } },
  ),
  'PUT /packs/{pack}/questions/{place}': host('replaceQuestion', 'Replace a question', pack, {
    takes: draftSchema,
    query: { 'revision?': whole, 'was?': text },
  }),
  'DELETE /packs/{pack}/questions/{place}': host('deleteQuestion', 'Delete a question', pack, {
    query: { 'revision?': whole, 'was?': text },
  }),
  'POST /media': host('addMedia', 'Keep a picture or clip', z.looseObject({ kind: text, id: text }), {
    takes: 'bytes',
  }),
  'GET /media/{id}': host('getMedia', 'A picture or clip', '*/*'),

  'GET /shows': host(
    'listShows',
    'The shows',
    z.looseObject({ shows: z.array(anObject), unreadable: z.array(anObject) }),
  ),
  'POST /shows': host('createShow', 'Keep a show', keptShow, { takes: showSchema }),
  'GET /shows/{id}': host('getShow', 'A show', keptShow),
  'PUT /shows/{id}': host('replaceShow', 'Replace a show, unless it has changed since that revision', keptShow, {
    takes: showSchema,
    query: { revision: whole },
  }),
  'DELETE /shows/{id}': host('deleteShow', 'Delete a show', anObject),
  'POST /shows/bundled/{id}': host('addBundledShow', 'Copy a bundled show into the library', keptShow),
  'GET /shows/{id}/file': host('exportShow', 'A show as one file, with its questions and media', 'application/zip'),
  'POST /shows/file': host('importShow', 'Keep the show in such a file', keptShow, { takes: 'bytes' }),
  'POST /shows/rounds': host(
    'importRounds',
    'Make a pack of each round in a question file, and give the rounds',
    z.looseObject({ items: z.array(anObject), problems: z.array(anObject) }),
    { takes: 'bytes', query: { name: text } },
  ),
  'POST /shows/stock': host('checkStock', 'The questions that each of these rounds would have', stock, {
    takes: z.strictObject({ items: showSchema.shape.items.unwrap() }),
  }),
  'GET /rooms/{code}/readiness': operator(
    'getReadiness',
    'The rounds to come that are short, and missing media',
    z.looseObject({ short: z.array(text), missing: z.array(text) }),
  ),
  'GET /rooms/{code}/stock': operator('getStock', 'The questions that each round to come would have', stock),
  'POST /rooms/{code}/show': host('saveAsShow', 'Keep a room’s whole running order as a show', keptShow, {
    takes: named,
  }),
};
