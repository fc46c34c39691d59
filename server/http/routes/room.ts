import { z } from 'zod';
import { MAX_SAVE_BYTES } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { LOAD_GAME } from '@/lib/room/saves/actions';
import { resultsCsv } from '@/lib/room/scores/csv';
import { reportCsv, reportOf } from '@/lib/room/scores/review';
import { displayView } from '@/lib/room/views/display';
import { operatorView } from '@/lib/room/views/operator';
import { sendCommand } from '../../rooms/commands';
import { quizmasterKey } from '../../rooms/quizmaster';
import type { OpenRoom } from '../../rooms/rooms';
import { readBody } from '../body';
import { bearer, csvFile, idempotencyKey } from '../call';
import { WRONG_KEY } from '../guards';
import { anObject, displayShape, operatorShape, text } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

/** Looking at a room and running it. */
export function roomRoutes({ door, services }: Setup) {
  const { api, operates, inRoom, asOperator } = newRoutes({ door });
  const viewFor = ({ live, screens }: OpenRoom) => operatorView(live.room, services.site, screens.presence());

  inRoom('GET /rooms/{code}', {
    id: 'getRoom',
    summary: 'The display’s view or, with the operator key, the operator’s',
    who: ['operatorKey', 'anyone'],
    gives: z.union([operatorShape, displayShape]),
    handle({ room, call }) {
      if (bearer(call) === undefined) return displayView(room.live.room, services.site);
      return operates(room, call) ? viewFor(room) : WRONG_KEY;
    },
  });

  asOperator('POST /rooms/{code}/actions/{action}', {
    id: 'act',
    summary: 'Any action. The description has a route for each',
    hide: true,
    gives: operatorShape,
    async handle({ room, params: { action }, call }) {
      const params = await readBody(call.env.incoming, action === LOAD_GAME ? MAX_SAVE_BYTES : undefined);
      if (params instanceof Refusal) return params;
      const id = idempotencyKey(call, 1);
      if (id instanceof Refusal) return id;
      const outcome = await sendCommand(room, { role: 'operator' }, { id, action, params });
      return outcome instanceof Refusal ? outcome : viewFor(room);
    },
  });

  asOperator('GET /rooms/{code}/key', {
    id: 'getOperatorKey',
    summary: 'The room’s operator key',
    gives: z.looseObject({ operatorKey: text }),
    handle: ({ room }) => ({ operatorKey: room.operatorKey }),
  });

  asOperator('GET /rooms/{code}/quizmaster', {
    id: 'getQuizmasterKey',
    summary: 'The quizmaster’s key',
    gives: z.looseObject({ key: text }),
    handle: ({ room }) => ({ key: quizmasterKey(room) }),
  });

  asOperator('GET /rooms/{code}/results', {
    id: 'getResults',
    summary: 'The night’s results',
    gives: 'text/csv',
    handle: ({ room, call }) => csvFile(call, resultsCsv(room.live.room, room.live.say)),
  });

  asOperator('GET /rooms/{code}/rounds/{round}/report', {
    id: 'getReport',
    summary: 'A round’s answers and marks',
    gives: anObject,
    handle: ({ room, params }) => reportOf(room.live.room, services.site, params.round),
  });

  asOperator('GET /rooms/{code}/rounds/{round}/report.csv', {
    id: 'getReportCsv',
    summary: 'The same as a spreadsheet',
    gives: 'text/csv',
    handle: ({ room, params, call }) => csvFile(call, reportCsv(room.live.room, services.site, params.round)),
  });

  return api;
}
