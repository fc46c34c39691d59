import type { ReactNode } from 'react';
import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { t } from '../../../_language/say';
import { useRoundName } from '../../../_display/round-name';
import { after, StageSet } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';
import { optionColour } from '../colours';
import { termsOf } from '../words';

// The scenes with no question on them.

const TILTS = [-9, 5, -4, 10];

function Notice({
  signs,
  title,
  line,
  children,
}: {
  signs: string;
  title: string;
  line: string;
  children?: ReactNode;
}) {
  return (
    <StageSet tone="house">
      <div className="mx-auto flex w-full max-w-[1500px] flex-1 flex-col justify-center gap-[44px]">
        <div aria-hidden className="flex justify-center gap-[32px]">
          {[...signs].map((sign, place) => (
            <b
              key={place}
              className="quiz-tile enter-pop grid size-[170px] place-items-center text-[110px] font-black"
              style={{ ...optionColour(place), ...after(0.1 * place), rotate: `${TILTS[place]}deg` }}
            >
              {sign}
            </b>
          ))}
        </div>
        <div className="quiz-card enter-rise px-[56px] py-[32px] text-center">
          <h1>
            <FitText max={140} min={48} className="headline h-[200px]">
              {title}
            </FitText>
          </h1>
          <p className="text-[52px] font-bold">{line}</p>
        </div>
        {children}
      </div>
    </StageSet>
  );
}

export function LineUp({ game: { count, rules } }: { game: QuizDisplayView }) {
  return (
    <Notice
      signs="ABC?"
      title={useRoundName(t('The quiz'))}
      line={t('{count, plural, one {# question} other {# questions}}. Answer on your phone.', { count })}
    >
      <ul className="flex justify-center gap-[24px] pt-[12px]">
        {termsOf(rules).map((term, place) => (
          <li
            key={term}
            className="glass enter-rise grid max-w-[640px] flex-1 place-items-center p-[24px] text-center text-[40px] font-bold text-balance"
            style={after(0.3 + 0.1 * place)}
          >
            {term}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export const PensDown = ({ game: { inTeams } }: { game: QuizDisplayView }) => (
  <Notice
    signs="✓?✗"
    title={t('Pens down')}
    line={inTeams ? t('Every team’s answers are being marked.') : t('Every player’s answers are being marked.')}
  />
);
