import { useState } from 'react';
import type { WrittenItem } from '@/lib/room/rounds/items';
import type { Item, ItemId } from '@/lib/room/rounds/state';
import { changing, inserting, moving, removing, type Edit } from '@/lib/shows/editing';
import { newId } from '../_client/ids';
import type { Move } from '../_ui/use-reorder';

/** Resolves with the reason if it is refused. */
export type OnEdit = (edit: Edit) => Promise<string | null>;

/** Adding, moving and removing, with what to tell the host of each. */
export function usePlanning(onEdit: OnEdit) {
  const [selected, select] = useState<ItemId>();
  /** The latest comes last. */
  const [removed, setRemoved] = useState<{ item: Item; place: number }[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const [said, say] = useState('');

  async function apply(edit: Edit): Promise<boolean> {
    const refused = await onEdit(edit);
    setProblem(refused);
    return refused === null;
  }

  async function add(written: WrittenItem[], after?: ItemId): Promise<boolean> {
    const added = written.map((item) => ({ ...item, id: newId() }));
    const placeIn = (items: Item[]) => items.findIndex(({ id }) => id === after) + 1 || items.length;
    if (!(await apply((items) => inserting(added, placeIn(items))(items)))) return false;
    select(added[0]?.id);
    say(`Added ${added.map(({ title, kind }) => title ?? kind).join(', ')}.`);
    return true;
  }

  const move: Move = (id, to) => {
    let outcome = '';
    select(id);
    void apply((items) => {
      const moved = moving(id, to)(items);
      const place = moved.findIndex((item) => item.id === id);
      if (place >= 0) outcome = `${moved[place]?.title} is now ${place + 1} of ${moved.length}.`;
      return moved;
    }).then((done) => done && say(outcome));
  };

  async function remove(id: ItemId) {
    let gone: typeof removed = [];
    let neighbour: ItemId | undefined;
    const done = await apply((items) => {
      const place = items.findIndex((item) => item.id === id);
      gone = items.flatMap((item) => (item.id === id ? { item, place } : []));
      neighbour = (items[place + 1] ?? items[place - 1])?.id;
      return removing(id)(items);
    });
    if (!done) return;
    setRemoved((earlier) => [...earlier, ...gone]);
    select((now) => (now === id ? neighbour : now));
    say(gone.map(({ item }) => `Removed ${item.title}.`).join(''));
  }

  async function restore() {
    const last = removed.at(-1);
    if (!last) return;
    const { item, place } = last;
    if (!(await apply((items) => (items.some(({ id }) => id === item.id) ? items : inserting([item], place)(items)))))
      return;
    setRemoved((earlier) => earlier.filter((one) => one !== last));
    select(item.id);
    say(`${item.title} is back.`);
  }

  const skip = (item: Item) => void apply(changing(item, () => ({ skipped: !item.skipped })));

  return { selected, select, lastRemoved: removed.at(-1)?.item, problem, said, add, move, remove, restore, skip };
}
