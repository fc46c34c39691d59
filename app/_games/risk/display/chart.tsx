import type { Frame } from '@/lib/games/risk/story';
import type { RiskView } from '@/lib/games/risk/views';
import { t } from '../../../_language/say';
import { after } from '../../../_display/set';
import { Emblem, LOOKS } from '../look';

export type Measure = 'armies' | 'territories';

export const strengthOf = ({ owners, armies }: Frame, place: number, measure: Measure): number =>
  owners.reduce<number>(
    (sum, owner, at) => sum + (owner !== place ? 0 : measure === 'armies' ? (armies[at] ?? 0) : 1),
    0,
  );

/** A line for each player, with their emblem where it stands furthest from the others. */
export function Chart({ game, frames, measure }: { game: RiskView; frames: Frame[]; measure: Measure }) {
  const lines = game.players.map(({ id, colour }, place) => ({
    id,
    colour,
    values: frames.map((frame) => strengthOf(frame, place, measure)),
  }));
  const peakOf = (values: number[]) => values.reduce((most, value) => Math.max(most, value), 0);
  const top = peakOf(lines.flatMap(({ values }) => values));
  const point = (value: number, turn: number) => [
    (turn / Math.max(1, frames.length - 1)) * 100,
    100 - (value / top) * 100,
  ];
  return (
    <figure className="flex min-h-0 flex-1 flex-col gap-[18px]">
      <figcaption className="text-mist font-bold first-letter:uppercase">
        {measure === 'armies'
          ? t('armies, turn by turn (0 to {top})', { top })
          : t('territories, turn by turn (0 to {top})', { top })}
      </figcaption>
      <div className="relative min-h-0 flex-1">
        <svg
          role="img"
          aria-label={
            measure === 'armies'
              ? t('Each player’s armies over the game')
              : t('Each player’s territories over the game')
          }
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="risk-lines absolute size-full overflow-visible"
          fill="none"
        >
          <path d="M0 0H100M0 50H100M0 100H100" stroke="#fff3" strokeWidth={2} vectorEffect="non-scaling-stroke" />
          {lines.map(({ id, colour, values }) => (
            <polyline
              key={id}
              points={values.map(point).join(' ')}
              stroke={LOOKS[colour].counter}
              strokeWidth={6}
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
            />
          ))}
        </svg>
        {lines.map(({ id, colour, values }) => {
          const gaps = values.map((value, at) =>
            Math.min(...lines.map((other) => (other.id === id ? Infinity : Math.abs(value - (other.values[at] ?? 0))))),
          );
          const turn = gaps.lastIndexOf(peakOf(gaps));
          const [left, down] = point(values[turn] ?? 0, turn);
          return (
            <span
              key={id}
              className="enter-pop absolute -translate-1/2"
              style={{ ...after(2), left: `${left}%`, top: `${down}%` }}
            >
              <Emblem livery={colour} className="size-[44px]" />
            </span>
          );
        })}
      </div>
    </figure>
  );
}
