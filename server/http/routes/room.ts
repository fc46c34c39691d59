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
import { bearer, idempotencyKey, newRoutes, type Call } from '../call';
import { guards, WRONG_KEY } from '../guards';
import type { Setup } from '../setup';

const csvFile = (call: Call, csv: string | Refusal) =>
  csv instanceof Refusal ? csv : call.body(csv, 200, { 'Content-Type': 'text/csv; charset=utf-8' });

/** Looking at a room and running it. */
export function roomRoutes({ door, services }: Setup) {
  const api = newRoutes();
  const { operates, inRoom, asOperator } = guards({ door });
  const viewFor = ({ live, screens }: OpenRoom) => operatorView(live.room, services.site, screens.presence());

  api.get(
    '/rooms/:code',
    inRoom((room, call) => {
      if (bearer(call) === undefined) return displayView(room.live.room, services.site);
      return operates(room, call) ? viewFor(room) : WRONG_KEY;
    }),
  );

  api.post(
    '/rooms/:code/actions/:action',
    asOperator(async (room, call) => {
      const action = call.req.param('action') ?? '';
      const params = await readBody(call.env.incoming, action === LOAD_GAME ? MAX_SAVE_BYTES : undefined);
      if (params instanceof Refusal) return params;
      const id = idempotencyKey(call, 1);
      if (id instanceof Refusal) return id;
      const outcome = await sendCommand(room, { role: 'operator' }, { id, action, params });
      return outcome instanceof Refusal ? outcome : viewFor(room);
    }),
  );

  api.get(
    '/rooms/:code/quizmaster',
    asOperator((room) => ({ key: quizmasterKey(room) })),
  );

  api.get(
    '/rooms/:code/results',
    asOperator(({ live }, call) => csvFile(call, resultsCsv(live.room))),
  );

  api.get(
    '/rooms/:code/rounds/:round/report',
    asOperator(({ live }, call) => reportOf(live.room, services.site, call.req.param('round') ?? '')),
  );

  api.get(
    '/rooms/:code/rounds/:round/report.csv',
    asOperator(({ live }, call) => csvFile(call, reportCsv(live.room, services.site, call.req.param('round') ?? ''))),
  );

  api.get(
    '/rooms/:code/key',
    asOperator(({ operatorKey }) => ({ operatorKey })),
  );

  return api;
}
