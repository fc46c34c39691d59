import { useState, type DragEvent, type KeyboardEvent } from 'react';

export type Move = (id: string, to: (from: number) => number) => void;

const KEYS: Record<string, (from: number) => number> = {
  ArrowUp: (from) => from - 1,
  ArrowDown: (from) => from + 1,
  Home: () => 0,
  End: () => Infinity,
};

/** Not text, so that a row dropped on a field types nothing. */
const DRAGGED = 'application/x-showcaller-item';

/** The gap that the pointer is nearest, where 0 is above the first row. */
function gapAt({ currentTarget, clientY }: DragEvent): number {
  const rows = [...currentTarget.querySelectorAll('li')].map((row) => row.getBoundingClientRect());
  return rows.filter(({ top, height }) => top + height / 2 < clientY).length;
}

/** The browser's own drag and drop for a list's rows, and the arrow keys on each row's handle. */
export function useReorder(move: Move) {
  const [drag, setDrag] = useState<{ id: string; gap: number | null } | null>(null);

  function hover(event: DragEvent) {
    if (!drag) return;
    event.preventDefault();
    const gap = gapAt(event);
    if (gap !== drag.gap) setDrag({ ...drag, gap });
  }

  const list = {
    onDragEnter: hover,
    onDragOver: hover,
    onDrop(event: DragEvent) {
      if (!drag) return;
      event.preventDefault();
      const gap = gapAt(event);
      move(drag.id, (from) => (gap > from ? gap - 1 : gap));
      setDrag(null);
    },
  };

  const row = (id: string) => ({
    draggable: true,
    onDragStart({ dataTransfer }: DragEvent) {
      dataTransfer.setData(DRAGGED, id);
      dataTransfer.effectAllowed = 'move';
      setDrag({ id, gap: null });
    },
    onDragEnd: () => setDrag(null),
  });

  const handle = (id: string) => ({
    onKeyDown(event: KeyboardEvent) {
      const to = KEYS[event.key];
      if (!to) return;
      event.preventDefault();
      move(id, to);
    },
  });

  return { drag, list, row, handle };
}
