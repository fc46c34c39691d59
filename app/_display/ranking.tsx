import type { ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { Face } from '../_ui/face';
import { FitText } from '../_ui/fit-text';
import { More } from '../_ui/more';
import { after, type Tone } from './set';
import { figure } from '../_language/say';

export interface Rank {
  /** A person's or a team's. */
  id: string;
  /** Null where nobody scored. */
  place: number | null;
  name: string;
  points: number;
  tone: Tone;
  /** Goes after the points. */
  note?: ReactNode;
}

/** A leaderboard that fills the height it is given. `more` is how many come after these. */
export function Ranking({ ranks, more = 0, className }: { ranks: Rank[]; more?: number; className?: string }) {
  return (
    <ol className={classes('flex min-h-0 flex-col justify-center gap-[10px]', className)}>
      {ranks.map(({ id, place, name, points, tone, note }, row) => (
        <li
          key={id}
          className={`plate enter-rise flex max-h-[124px] min-h-0 flex-1 items-center gap-[14px] py-[6px] [container-type:size] text-[52px] font-black [--point:26px]! tone-${tone}`}
          style={after(row * 0.06)}
        >
          <span className="w-[1.2em] shrink-0 text-center opacity-80">{place ?? '–'}</span>
          <Face id={id} size="min(100cqh - 8px, 13cqw)" />
          <FitText max={56} min={24} align="start" className="flex-1 self-stretch leading-none font-extrabold">
            {name}
          </FitText>
          <span>{figure(points)}</span>
          {note}
        </li>
      ))}
      <More as="li" count={more} className="text-center text-[36px] leading-[1.2]" />
    </ol>
  );
}
