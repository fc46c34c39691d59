import type { RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { operatorShape, text } from './shapes';

export type Proof = 'anyone' | 'hostKey' | 'operatorKey' | 'quizmasterKey' | 'playerToken';

/** What the description says of a route. */
export interface Operation {
  id: string;
  summary: string;
  /** Any one of these will do. */
  who: Proof[];
  /** The query, and any part of the path that is more than text. */
  params?: z.ZodObject;
  /** A body that the handler reads for itself: JSON of this shape, or a file as it is. */
  takes?: z.ZodType | 'bytes';
  /** The fewest characters in its `Idempotency-Key`, if it takes one. */
  idempotent?: number;
  /** JSON of this shape, or a file of this media type. */
  gives: z.ZodType | string;
}

/**
 * OpenAPI 3.1 uses JSON Schema 2020-12, as zod does. Given zod's own schemas, Hono would check requests too, but it reads
 * a body of any size, and refuses one by its Content-Type.
 */
export function jsonSchema(schema: z.ZodType): object {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

export const json = (schema: object, examples?: Examples) => ({ 'application/json': { schema, examples } });

type Examples = Record<string, { summary: string; value: unknown }>;

function answerOf(gives: Operation['gives']) {
  if (typeof gives === 'string') return { [gives]: {} };
  return json(gives === operatorShape ? { $ref: '#/components/schemas/OperatorView' } : jsonSchema(gives));
}

function bodyOf(takes: NonNullable<Operation['takes']>, examples?: Examples) {
  if (takes === 'bytes') return { required: true, content: { 'application/octet-stream': {} } };
  return { required: !takes.safeParse({}).success, content: json(jsonSchema(takes), examples) };
}

function parametersOf(path: string, { params, idempotent }: Operation) {
  const parameter = (where: 'path' | 'query' | 'header', name: string, schema: z.ZodType) => ({
    in: where,
    name,
    required: !schema.safeParse(undefined).success,
    schema: jsonSchema(schema),
  });
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
  const inQuery = Object.entries<z.ZodType>(params?.shape ?? {}).filter(([name]) => !inPath.includes(name));
  return [
    ...inPath.map((name) => parameter('path', name, text)),
    ...inQuery.map(([name, schema]) => parameter('query', name, schema)),
    ...(idempotent ? [parameter('header', 'Idempotency-Key', text.min(idempotent).max(100).optional())] : []),
  ];
}

/** The host key is accepted wherever an operator key is. */
const withHost = (who: Proof[]) => who.flatMap((proof) => (proof === 'operatorKey' ? [proof, 'hostKey'] : proof));

/** By the first part of a route's path. */
const TAGS: Record<string, string> = { packs: 'Packs', media: 'Packs', shows: 'Shows', leagues: 'Leagues' };

/** A route as Hono takes it, from a line such as `GET /rooms/{code}`. */
export function routeConfig(line: string, operation: Operation, examples?: Examples): RouteConfig {
  const [method = '', path = ''] = line.split(' ');
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path,
    operationId: operation.id,
    summary: operation.summary,
    tags: [TAGS[path.split('/')[1] ?? ''] ?? 'Server and rooms'],
    security: withHost(operation.who).map((proof) => (proof === 'anyone' ? {} : { [proof]: [] })),
    parameters: parametersOf(path, operation),
    requestBody: operation.takes && bodyOf(operation.takes, examples),
    responses: {
      200: { description: 'Done', content: answerOf(operation.gives) },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}
