import { z } from 'zod';
import { isFor, schemaOf, tableOf } from '@/lib/engine/action-table';
import type { Game } from '@/lib/engine/game';
import type { RoomAction } from '@/lib/room/define-action';
import { inEnglish } from '../../translators';
import type { Api } from '../route';
import { json, jsonSchema, routeConfig } from './operation';
import { operatorShape, text } from './shapes';

const INFO = { title: 'Showcaller', version: '1', summary: 'Whatever the console does to a room, a script can do.' };

const KEYS = {
  hostKey: 'The file host-key in the data folder. It also works as any room’s operator key.',
  operatorKey: 'Given when the room is created.',
  playerToken: 'Given on joining.',
  quizmasterKey: 'In the quizmaster’s link.',
};

const refusal = z.object({
  error: z.object({ code: text, message: text, param: text.optional(), plain: text.optional() }),
});

/** One handler serves every action, but each is described as a route of its own, with its params. */
function actionRoute(action: RoomAction, games: readonly Game[]) {
  const { id, label, variants } = action;
  const examples = variants?.map(
    ({ name, label, params }) => [name, { summary: inEnglish(label), value: params }] as const,
  );
  const route = routeConfig(
    `POST /rooms/{code}/actions/${id}`,
    {
      id,
      summary: inEnglish(label),
      who: ['operatorKey'],
      takes: schemaOf(action),
      idempotent: 1,
      gives: operatorShape,
    },
    examples && Object.fromEntries(examples),
  );
  return { ...route, tags: [inEnglish(games.find((game) => id.startsWith(`${game.id}.`))?.title ?? 'Room actions')] };
}

/** Adds the actions and the shared parts to what the routes have declared. */
export function describeApi(api: Api, games: readonly Game[]) {
  const registry = api.openAPIRegistry;
  for (const action of tableOf(games).actions.values())
    if (isFor(action, 'operator')) registry.registerPath(actionRoute(action, games));
  registry.registerComponent('schemas', 'OperatorView', jsonSchema(operatorShape));
  for (const { id, title, options } of games) {
    const description = `The options of ${inEnglish(title)}, for room.startGame and room.setUpGame.`;
    registry.registerComponent('schemas', `${id}Options`, { ...jsonSchema(options), description });
  }
  registry.registerComponent('responses', 'Refusal', {
    description: 'Refused, and nothing changed',
    content: json(jsonSchema(refusal)),
  });
  for (const [name, description] of Object.entries(KEYS))
    registry.registerComponent('securitySchemes', name, { type: 'http', scheme: 'bearer', description });
  return api.getOpenAPI31Document({ openapi: '3.1.0', info: INFO });
}
