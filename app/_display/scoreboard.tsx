import type { Score } from '@/lib/protocol';
import type { Brand } from '@/lib/room/stage/state';
import { isBranded, Masthead } from './brand';
import { Ranking, type Rank } from './ranking';
import { StageSet } from './set';

const IN_A_COLUMN = 8;

export function Scoreboard({ scores, brand }: { scores: Score[]; brand: Brand }) {
  const ranks = scores
    .slice(0, 2 * IN_A_COLUMN)
    .map((score): Rank => ({ ...score, tone: score.place === 1 ? 'gold' : 'house' }));
  const split = ranks.length > IN_A_COLUMN ? Math.ceil(ranks.length / 2) : ranks.length;
  return (
    <StageSet tone="house">
      {isBranded(brand) ? (
        <div className="mb-[28px] grid grid-cols-[minmax(0,1fr)_auto] items-center gap-[40px]">
          <Masthead brand={brand} />
          <h1 className="headline lit text-[56px]">Tonight’s scores</h1>
        </div>
      ) : (
        <h1 className="headline lit mb-[28px] text-center text-[96px]">Tonight’s scores</h1>
      )}
      <div className="flex min-h-0 flex-1 justify-center gap-[32px] *:max-w-[1100px] *:min-w-0 *:flex-1">
        <Ranking ranks={ranks.slice(0, split)} />
        {split < ranks.length && <Ranking ranks={ranks.slice(split)} />}
      </div>
      {scores.length > ranks.length && (
        <p className="mt-[12px] text-center font-semibold">and {scores.length - ranks.length} more</p>
      )}
    </StageSet>
  );
}
