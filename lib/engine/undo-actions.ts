import { notNow } from '../refusal';
import { roomAction } from '../room/define-action';
import { travel } from './undo';

export const undoActions = (
  [
    { id: 'room.undo', label: 'Undo', keys: ['Mod+z'], from: 'past' },
    { id: 'room.redo', label: 'Redo', keys: ['Mod+Shift+z'], from: 'future' },
  ] as const
).map(({ id, label, keys, from }) =>
  roomAction({
    id,
    label,
    keys: [...keys],
    repeats: () => true,
    minor: () => true,
    blocked: (room) => room[from].length === 0 && notNow(`There is nothing to ${label.toLowerCase()}.`),
    describe: (room) => `${label}: ${room[from].at(-1)?.label}`,
    run(room, _, { now, site, cue }) {
      cue('undo');
      if (from === 'past' && room.past.at(-1)?.rolled) cue('rollUndone');
      return travel(room, from, now, site);
    },
  }),
);
