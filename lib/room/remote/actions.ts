import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import { DOUBLE_CLICK, held } from './next';
import { actionFor, promptOf, turnOf, VERDICTS } from './quizmaster';
import { roomAction } from '../define-action';
import { followsOrder, nextItem } from '../rounds/order';
import { withCeremony } from '../ceremony/state';

export const remoteActions = [
  roomAction({
    id: 'room.next',
    label: msg('Move the show on, without judging or choosing'),
    keys: ['PageDown'],
    params: z.strictObject({ ceremony: z.boolean().optional() }),
    run: (room, _, { pressedAt }) =>
      held(room, pressedAt) || { ...room, nextHeld: { by: 'click', until: pressedAt + DOUBLE_CLICK } },
    standsFor(room, asked, _site, available) {
      const suggested = available().filter((action) => action.suggested);
      const step = suggested.find(({ kind }) => kind === 'advance');
      if (step) return { action: step.id, params: withCeremony(step.id, step.params, asked.ceremony) };
      if (suggested[0]?.id === 'room.settleTie')
        return notNow(msg('There is a tie at the cut. Choose who goes through.'));
      if (suggested[0])
        return notNow(
          msg(
            '“Next” never judges or chooses for anyone, and the show is waiting for that: {action}{others, select, true {…} other {.}}',
            { action: suggested[0].label, others: suggested.length > 1 },
          ),
        );
      const over = !room.play && followsOrder(room) && !nextItem(room);
      return notNow(
        over
          ? msg('Nothing is left in the running order.')
          : msg('There is nothing to move on to while a clock or a bot has the move.'),
      );
    },
  }),
  roomAction({
    id: 'room.judge',
    label: msg('Judge the answer right or wrong, in any round'),
    params: z.strictObject({ verdict: z.enum(VERDICTS), turn: z.string().max(200).optional() }),
    roles: ['operator', 'quizmaster'],
    momentary: true,
    rejects(room, { turn }, _, site) {
      const prompt = promptOf(room, site);
      const stale = turn !== undefined && turn !== (prompt && turnOf(prompt));
      return stale && new Refusal('too-late', msg('Too late: the show has moved on.'));
    },
    run: (room) => room,
    standsFor(room, { verdict }, site) {
      const action = actionFor(room, site, verdict);
      return action instanceof Refusal ? action : { action };
    },
  }),
  roomAction({
    id: 'room.revokeQuizmaster',
    label: msg('Revoke the quizmaster’s link'),
    confirm: { prompt: msg('press again to|shut out every quizmaster’s tablet'), gap: 500 },
    run: (room) => ({ ...room, quizmasterGeneration: room.quizmasterGeneration + 1 }),
  }),
];
