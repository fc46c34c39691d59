import { useState } from 'react';
import { listOf, msg, sentences, type Words } from '@/lib/language/words';
import type { WrittenItem } from '@/lib/room/rounds/items';
import { titleOf, type Item, type ItemId } from '@/lib/room/rounds/state';
import { changing, inserting, moving, removing, type Edit } from '@/lib/shows/editing';
import { nameOf } from './words';
import { newId } from '../_client/ids';
import type { Move } from '../_ui/use-reorder';

/** Resolves with the reason if it is refused. */
export type OnEdit = (edit: Edit) => Promise<Words | null>;

/** Adding, moving and removing, with what to tell the host of each. */
export function usePlanning(onEdit: OnEdit) {
  const [selected, select] = useState<ItemId>();
  /** The latest comes last. */
  const [removed, setRemoved] = useState<{ item: Item; place: number }[]>([]);
  const [problem, setProblem] = useState<Words | null>(null);
  const [said, announce] = useState<Words>('');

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
    announce(msg('Added {titles}.', { titles: listOf(written.map(nameOf)) }));
    return true;
  }

  const move: Move = (id, to) => {
    let outcome: Words = '';
    select(id);
    void apply((items) => {
      const moved = moving(id, to)(items);
      const place = moved.findIndex((item) => item.id === id);
      const item = moved[place];
      if (item)
        outcome = msg('{title} is now {place} of {total}.', {
          title: nameOf(item),
          place: place + 1,
          total: moved.length,
        });
      return moved;
    }).then((done) => done && announce(outcome));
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
    announce(sentences(...gone.map(({ item }) => msg('Removed {title}.', { title: titleOf(item) }))));
  }

  async function restore() {
    const last = removed.at(-1);
    if (!last) return;
    const { item, place } = last;
    if (!(await apply((items) => (items.some(({ id }) => id === item.id) ? items : inserting([item], place)(items)))))
      return;
    setRemoved((earlier) => earlier.filter((one) => one !== last));
    select(item.id);
    announce(msg('{title} is back.', { title: titleOf(item) }));
  }

  const skip = (item: Item) => void apply(changing(item, () => ({ skipped: !item.skipped })));

  return { selected, select, lastRemoved: removed.at(-1)?.item, problem, said, add, move, remove, restore, skip };
}
