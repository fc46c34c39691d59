import type { Side } from '@/lib/games/risk/views';
import { Face } from '../../../_ui/face';
import { Emblem } from '../look';

/** A player's face, with the counter that finds them on the map. `size` is the face's, in pixels. */
export function Portrait({ side, size }: { side: Pick<Side, 'id' | 'colour'>; size: number }) {
  return (
    <span className="flex shrink-0 items-end">
      <Face id={side.id} size={size} />
      <span className="relative flex" style={{ width: size * 0.75, marginLeft: -size * 0.28 }}>
        <Emblem livery={side.colour} className="w-full" />
      </span>
    </span>
  );
}
