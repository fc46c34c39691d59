import { z } from 'zod';
import { notNow } from '../../refusal';
import { LOBBY } from '../room';
import { roomAction } from '../define-action';

export const checkActions = [
  roomAction({
    id: 'room.checkBuzzers',
    label: 'Start or end the buzzer check',
    scenes: [LOBBY],
    keys: ['b'],
    params: z.strictObject({ on: z.boolean().optional() }),
    describe: ({ check }) => (check ? 'End the buzzer check' : 'Check the buzzers'),
    run: (room, { on = !room.check }) => ({ ...room, scoresShown: false, check: on ? (room.check ?? []) : null }),
  }),
  roomAction({
    id: 'room.tryBuzzer',
    label: 'Try your buzzer',
    scenes: [LOBBY],
    roles: ['player'],
    blocked: ({ check }) => !check && notNow('The buzzer check is over.'),
    run(room, _, { actor, cue }) {
      if (actor.role !== 'player' || !room.check) return room;
      cue('buzz');
      return { ...room, check: [...room.check.filter((id) => id !== actor.id), actor.id] };
    },
  }),
];
