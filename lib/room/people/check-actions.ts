import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow } from '../../refusal';
import { LOBBY } from '../room';
import { roomAction } from '../define-action';

export const checkActions = [
  roomAction({
    id: 'room.checkBuzzers',
    label: msg('Start or end the buzzer check'),
    scenes: [LOBBY],
    keys: ['b'],
    params: z.strictObject({ on: z.boolean().optional() }),
    describe: ({ check }) => (check ? msg('End the buzzer check') : msg('Check the buzzers')),
    run: (room, { on = !room.check }) => ({ ...room, scoresShown: false, check: on ? (room.check ?? []) : null }),
  }),
  roomAction({
    id: 'room.tryBuzzer',
    label: msg('Try your buzzer'),
    scenes: [LOBBY],
    roles: ['player'],
    blocked: ({ check }) => !check && notNow(msg('The buzzer check is over.')),
    run(room, _, { actor, cue }) {
      if (actor.role !== 'player' || !room.check) return room;
      cue('buzz');
      return { ...room, check: [...room.check.filter((id) => id !== actor.id), actor.id] };
    },
  }),
];
