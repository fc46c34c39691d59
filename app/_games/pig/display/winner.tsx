import { Fragment } from 'react';
import { numberOf } from '@/lib/language/words';
import type { PigStory } from '@/lib/games/pig/story';
import type { TurnsTable } from '@/lib/games/pig/views';
import { t } from '../../../_language/say';
import { Ranking } from '../../../_display/ranking';
import { after, Confetti, StageSet, WinnerLine } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';

function verdict({ costliest }: PigStory, names: string[]): string {
  if (!costliest) return t('Neither player made a wrong choice.');
  const { by, held, turnScore, score, opponent, cost } = costliest;
  const share = numberOf(Math.max(0.001, cost), { style: 'percent', minimumFractionDigits: 1 });
  const values = { name: names[by] ?? '', points: turnScore, score, opponent, share, tiny: cost < 0.0005 };
  return held
    ? t(
        'Costliest choice: {name} held on {points} at {score} to {opponent}, giving away {tiny, select, true {under {share}} other {{share}}} of a win.',
        values,
      )
    : t(
        'Costliest choice: {name} rolled on {points} at {score} to {opponent}, giving away {tiny, select, true {under {share}} other {{share}}} of a win.',
        values,
      );
}

/** The line is the first player's chance, so it rises towards their name and falls towards the other's. */
function Chart({ story, table: { players } }: { story: PigStory; table: TurnsTable }) {
  const { chances, costliest } = story;
  const at = (move: number) => [(move / (chances.length - 1)) * 100, (1 - (chances[move] ?? 0)) * 100] as const;
  const points = chances.map((_, move) => at(move).join()).join(' ');
  const [left, top] = at(costliest?.at ?? 0);
  // A long name gives way, and the score stays.
  const [first, second] = players.map(({ id, name, total }) => (
    <Fragment key={id}>
      <Face id={id} size={64} className="mr-[14px]" />
      <bdi className="truncate">{name}</bdi>: {total}
    </Fragment>
  ));
  return (
    <>
      <figure className="glass enter-rise flex min-h-0 flex-1 flex-col gap-[14px] px-[44px] py-[16px] font-bold">
        <figcaption className="flex items-center justify-between gap-[24px] text-[36px]">
          <p className="flex min-w-0 items-center whitespace-pre text-[#ff9ccf]">▲ {first}</p>
          <span className="text-mist shrink-0">{t('The chance of winning, move by move')}</span>
        </figcaption>
        <div className="relative min-h-0 flex-1">
          <svg
            role="img"
            aria-label={t('The chance of winning over the game')}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="pig-line absolute size-full overflow-visible"
          >
            <linearGradient id="pig-sides" gradientUnits="userSpaceOnUse" x2="0" y2="100">
              <stop offset="0.5" stopColor="#e0328c" />
              <stop offset="0.5" stopColor="#1c8dff" />
            </linearGradient>
            <polygon points={`0,50 ${points} 100,50`} fill="url(#pig-sides)" opacity="0.65" />
            <path d="M0 0H100M0 50H100M0 100H100" stroke="#fff5" strokeWidth="2" vectorEffect="non-scaling-stroke" />
            <polyline
              points={points}
              fill="none"
              stroke="#fff"
              strokeWidth="6"
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
            />
          </svg>
          {costliest && (
            <span
              className="bg-gold text-ink-950 enter-pop absolute grid size-[60px] -translate-1/2 place-items-center rounded-full text-[44px] font-black ring-[6px] ring-black/60"
              style={{ ...after(1.9), left: `${left}%`, top: `${top}%` }}
            >
              !
            </span>
          )}
        </div>
        <p className="text-team flex items-center text-[36px] whitespace-pre">▼ {second}</p>
      </figure>
      <FitText max={44} min={32} className="text-gold mt-[12px] h-[100px] shrink-0 font-bold">
        {verdict(
          story,
          players.map(({ name }) => name),
        )}
      </FitText>
    </>
  );
}

export function Winner({ table, story }: { table: TurnsTable; story: PigStory | undefined }) {
  const { players, current } = table;
  const ranks = players
    .map(({ id, name, total }, seat) => ({
      id,
      name,
      points: total,
      place: 1 + players.filter((other) => other.total > total).length,
      tone: seat === current ? ('gold' as const) : ('pink' as const),
    }))
    .sort((a, b) => a.place - b.place);
  return (
    <StageSet tone="pink">
      <Confetti />
      <WinnerLine>{t('{player} wins!', { player: players[current]?.name ?? '' })}</WinnerLine>
      {story ? <Chart story={story} table={table} /> : <Ranking ranks={ranks} className="mx-auto w-[1100px] flex-1" />}
    </StageSet>
  );
}
