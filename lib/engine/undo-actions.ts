import { msg, withoutContext, type Words } from '../language/words';
import { notNow } from '../refusal';
import { roomAction } from '../room/define-action';
import type { Named } from '../room/room';
import { travel } from './undo';

type Labelled = readonly { id: string; label: Words }[];

const inEnglish = (label: Words) =>
  typeof label === 'object' && 'phrase' in label ? withoutContext(label.phrase) : label;

/** A label that an older version stored is translated too, for as long as some action still has it. */
export function nameOfMove({ action, title, label }: Named, actions: Labelled): Words {
  if (title !== undefined) return msg('Start {title}', { title });
  const found = actions.find((one) => (label === undefined ? one.id === action : inEnglish(one.label) === label));
  return found?.label ?? label ?? action ?? msg('verb for dice|Roll');
}

const WAYS = [
  {
    id: 'room.undo',
    label: msg('Undo'),
    keys: ['Mod+z'],
    from: 'past' as const,
    nothing: msg('There is nothing to undo.'),
    of: (move: Words) => msg('Undo: {move}', { move }),
  },
  {
    id: 'room.redo',
    label: msg('Redo'),
    keys: ['Mod+Shift+z'],
    from: 'future' as const,
    nothing: msg('There is nothing to redo.'),
    of: (move: Words) => msg('Redo: {move}', { move }),
  },
];

/** They name the other actions, so they are told of them once the table is whole. */
export const undoActions = (all: () => Labelled) =>
  WAYS.map(({ from, nothing, of, ...row }) =>
    roomAction({
      ...row,
      repeats: () => true,
      minor: () => true,
      blocked: (room) => room[from].length === 0 && notNow(nothing),
      describe: (room) => of(nameOfMove(room[from].at(-1) ?? {}, all())),
      run(room, _, { now, site, cue }) {
        cue('undo');
        if (from === 'past' && room.past.at(-1)?.rolled) cue('rollUndone');
        return travel(room, from, now, site);
      },
    }),
  );
