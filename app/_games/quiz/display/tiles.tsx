import { Check } from 'lucide-react';
import type { CSSProperties } from 'react';
import { ordinal } from '@/lib/language/words';
import type { Card, QuizDisplayView } from '@/lib/games/quiz/views/room';
import { letterOf } from '@/lib/words';
import { say, t } from '../../../_language/say';
import { after } from '../../../_display/set';
import { FitMaths } from '../../../_ui/maths/maths';
import { optionColour } from '../colours';

const GAP = 18;

/** Of a tile, by how many rows there are. */
const HEIGHTS = [200, 146, 116];

const SLIM = 104;

interface Props {
  game: QuizDisplayView;
  card: Card;
  /** It leaves all that it can to a picture. */
  slim?: boolean;
}

/** The options, and then how many took each. An order falls into its right places, each with how many had it there. */
export function Tiles({ game: { solution, tally, answered }, card, slim }: Props) {
  const { options, kind } = card;
  const sorted = kind === 'order' && solution;
  const places = sorted ? solution.places : [...options.keys()];
  const rows = options.length <= (slim ? 4 : 3) ? 1 : Math.ceil(options.length / 2);
  const judged = solution !== null && kind !== 'poll' && kind !== 'order';
  return (
    <ol
      aria-label={t('of a question|Options')}
      className={`grid shrink-0 auto-cols-fr ${sorted || rows === 1 ? 'grid-flow-col' : 'grid-cols-2'}`}
      style={{ gap: GAP, gridTemplateRows: `repeat(${rows}, ${slim ? SLIM : HEIGHTS[rows - 1]}px)` }}
    >
      {places.map((place, at) => {
        const right = judged && solution.places.includes(place);
        const count = tally?.split[place];
        return (
          <li
            key={`${place} ${Boolean(sorted)}`}
            data-right={right || undefined}
            data-wrong={(judged && !right) || undefined}
            className="quiz-tile enter-rise flex min-w-0 items-center gap-[20px] px-[22px] pt-[6px] pb-[14px]"
            style={{ ...(!judged && optionColour(place)), ...after(solution && !sorted ? 0 : 0.08 * at) }}
          >
            {count !== undefined && (
              <i className="quiz-share" style={{ '--share': count / Math.max(1, answered) } as CSSProperties} />
            )}
            <b className={`quiz-counter w-[80px] ${sorted ? 'text-[34px]' : 'text-[52px]'}`}>
              {right ? (
                <Check aria-label={t('verdict|Right')} size={56} strokeWidth={4} />
              ) : sorted ? (
                say(ordinal(at + 1))
              ) : (
                letterOf(place)
              )}
            </b>
            <FitMaths max={60} min={22} align="start" className="flex-1 self-stretch leading-[1.05] font-extrabold">
              {options[place]}
            </FitMaths>
            {count !== undefined && <b className="enter-pop text-[56px] font-black">{count}</b>}
          </li>
        );
      })}
    </ol>
  );
}
