import { z } from 'zod';
import type { RoomAction } from '@/lib/room/define-action';
import type { Game } from '@/lib/engine/game';
import { isFor, schemaOf, tableOf } from '@/lib/engine/action-table';
import { operatorView, ROUTES, type Route } from './routes';

/** OpenAPI 3.1 uses JSON Schema 2020-12, as zod does. */
function jsonSchema(schema: z.ZodType) {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

const json = (schema: object, examples?: object) => ({ 'application/json': { schema, examples } });

function answerOf(gives: Route['gives']) {
  if (typeof gives === 'string') return { [gives]: {} };
  return json(gives === operatorView ? { $ref: '#/components/schemas/OperatorView' } : jsonSchema(gives));
}

function bodyOf(takes: NonNullable<Route['takes']>, examples?: object) {
  if (takes === 'bytes') return { required: true, content: { 'application/octet-stream': {} } };
  return { required: !takes.safeParse({}).success, content: json(jsonSchema(takes), examples) };
}

function parametersOf(path: string, { query = {}, idempotent }: Route) {
  const parameter = (where: string, name: string, schema: z.ZodType) => ({
    in: where,
    name: name.replace('?', ''),
    required: !name.endsWith('?'),
    schema: jsonSchema(schema),
  });
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => parameter('path', name, z.string())),
    ...Object.entries(query).map(([name, schema]) => parameter('query', name, schema)),
    ...(idempotent ? [parameter('header', 'Idempotency-Key?', z.string().min(idempotent).max(100))] : []),
  ];
}

/** The host key is accepted wherever an operator key is. */
const withHost = (who: Route['who']) => who.flatMap((proof) => (proof === 'operatorKey' ? [proof, 'hostKey'] : proof));

const operationOf = (path: string, route: Route, tag: string, examples?: object) => ({
  operationId: route.id,
  summary: route.summary,
  tags: [tag],
  security: withHost(route.who).map((proof) => (proof === 'anyone' ? {} : { [proof]: [] })),
  parameters: parametersOf(path, route),
  requestBody: route.takes && bodyOf(route.takes, examples),
  responses: {
    200: { description: 'Done', content: answerOf(route.gives) },
    default: { $ref: '#/components/responses/Refusal' },
  },
});

function actionOperation(path: string, action: RoomAction, games: readonly Game[]) {
  const { id, label, variants } = action;
  const route: Route = {
    id,
    summary: label,
    who: ['operatorKey'],
    takes: schemaOf(action),
    idempotent: 1,
    gives: operatorView,
  };
  const examples = variants?.map(({ name, label, params }) => [name, { summary: label, value: params }] as const);
  const game = games.find((one) => id.startsWith(`${one.id}.`));
  return operationOf(path, route, game?.title ?? 'Room actions', examples && Object.fromEntries(examples));
}

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description });

/** By the first part of a route's path. */
const TAGS: Record<string, string> = { packs: 'Packs', media: 'Packs', shows: 'Shows', leagues: 'Leagues' };

export function describeApi(games: readonly Game[]) {
  const paths: Record<string, Record<string, object>> = {};
  for (const [line, route] of Object.entries(ROUTES)) {
    const [method = '', path = ''] = line.split(' ');
    const tag = TAGS[path.split('/')[1] ?? ''] ?? 'Server and rooms';
    (paths[`/api${path}`] ??= {})[method.toLowerCase()] = operationOf(path, route, tag);
  }
  for (const action of tableOf(games).actions.values()) {
    const path = `/api/rooms/{code}/actions/${action.id}`;
    if (isFor(action, 'operator')) paths[path] = { post: actionOperation(path, action, games) };
  }
  const options = games.map(({ id, title, options }) => {
    const description = `The options of ${title}, for room.startGame and room.setUpGame.`;
    return [`${id}Options`, { ...jsonSchema(options), description }] as const;
  });
  const refusal = z.object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      param: z.string().optional(),
      plain: z.string().optional(),
    }),
  });
  return {
    openapi: '3.1.0',
    info: { title: 'Showcaller', version: '1', summary: 'Whatever the console does to a room, a script can do.' },
    paths,
    components: {
      schemas: { OperatorView: jsonSchema(operatorView), ...Object.fromEntries(options) },
      responses: { Refusal: { description: 'Refused, and nothing changed', content: json(jsonSchema(refusal)) } },
      securitySchemes: {
        hostKey: bearer('The file host-key in the data folder. It also works as any room’s operator key.'),
        operatorKey: bearer('Given when the room is created.'),
        playerToken: bearer('Given on joining.'),
        quizmasterKey: bearer('In the quizmaster’s link.'),
      },
    },
  };
}
