import { Check } from 'lucide-react';
import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { t } from '../../../_language/say';
import { after } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';
import { FitMaths } from '../../../_ui/maths/maths';
import { MARK_SIGNS } from '../words';

type Picked = NonNullable<QuizDisplayView['tally']>['picked'];

/** The answer to a question that has no options, and any of the room's that the host has picked out. */
export function Written({ answer, picked }: { answer: string; picked: Picked }) {
  return (
    <>
      <p data-right className="quiz-tile flex h-[160px] items-center gap-[28px] px-[36px] pt-[6px] pb-[14px]">
        <b className="quiz-counter w-[96px]">
          <Check aria-label={t('verdict|Right')} size={68} strokeWidth={4} />
        </b>
        <FitMaths max={104} min={28} className="mr-[124px] flex-1 self-stretch leading-none font-black">
          {answer}
        </FitMaths>
      </p>
      {picked.length > 0 && (
        <ul aria-label={t('Some of the answers')} className="flex flex-wrap justify-center gap-[14px]">
          {picked.map(({ answer: given, mark, count }, at) => (
            <li
              key={given}
              className="glass enter-pop flex h-[96px] w-[calc(33.3%-10px)] items-center gap-[14px] px-[22px] text-[40px] font-bold"
              style={after(0.6 + 0.25 * at)}
            >
              <b className={mark === 'wrong' ? 'text-rival' : 'text-good'}>{MARK_SIGNS[mark]}</b>
              <FitText max={44} min={16} className="flex-1 self-stretch leading-none">
                {t('“{text}”', { text: given })}
              </FitText>
              {count > 1 && <span className="text-mist text-[32px]">×{count}</span>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
