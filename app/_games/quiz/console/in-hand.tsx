import { msg } from '@/lib/language/words';
import type { Mark } from '@/lib/games/quiz/state';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { SHORT_ANSWER_LENGTH } from '@/lib/questions/question';
import { shortened } from '@/lib/words';
import { rich, say, t } from '../../../_language/say';
import { Keycap, KeyOf } from '../../../_console/keycap';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { FitText } from '../../../_ui/fit-text';
import { FitMaths } from '../../../_ui/maths/maths';
import { MARK_NAMES } from './looks';
import type { Spot } from './use-cursor';

const DOUBTS = {
  spelling: msg('It is spelt differently'),
  part: msg('It is part of the answer'),
  more: msg('It has other words too'),
  initials: msg('It is shortened'),
  symbols: msg('Its signs differ'),
};

/** In the order of their keys: left, middle, right. */
const VERDICTS = ['wrong', 'half', 'right'] as const;

interface Props {
  game: QuizOperatorView;
  spot: Spot | undefined;
  onMark: (spot: Spot, mark: Mark) => void;
}

/** The answer that the marking keys are for, beside the right one. */
export function InHand({ game: { paper, entrants }, spot, onMark }: Props) {
  const { desk } = useDesk();
  const box = 'bg-ink-800 flex h-26 shrink-0 rounded-lg px-3 py-1.5';
  if (!spot)
    return (
      <p className={`${box} text-mist items-center justify-center gap-1.5`}>
        {rich('Nothing is in doubt. To change a mark, click it, or go to it with <down></down> and <up></up>', {
          down: <Keycap chord="ArrowDown" />,
          up: <Keycap chord="ArrowUp" />,
        })}
      </p>
    );
  const { number: question, group } = spot;
  const { answer, mark, why, proposal, sides, picked } = group;
  const first = entrants.find(({ side }) => side === sides[0])?.name ?? '';
  return (
    <div role="group" aria-label={t('answer being marked|In hand')} className={`${box} flex-col gap-1`}>
      <div className="flex min-h-0 flex-1 gap-3 leading-none font-extrabold">
        <FitText max={32} min={12} align="start" className="text-gold flex-1">
          {answer}
        </FitText>
        <span className="text-mist self-center text-sm font-semibold">
          {t('answer to question number|for {question}:', { question })}
        </span>
        <FitMaths max={26} min={12} align="start" className="text-good flex-1">
          {shortened(paper[question - 1]?.question.answer ?? '', 2 * SHORT_ANSWER_LENGTH)}
        </FitMaths>
      </div>
      <div className="flex items-center gap-1.5">
        <p className="text-mist mr-auto line-clamp-2 min-w-0 text-xs leading-tight wrap-anywhere">
          {sides.length > 1
            ? t('{name} and {count, plural, other {# more}}', { name: first, count: sides.length - 1 })
            : first}
          .{' '}
          {why &&
            (proposal === 'right'
              ? t('{reason}: right is proposed.', { reason: DOUBTS[why] })
              : t('{reason}: wrong is proposed.', { reason: DOUBTS[why] }))}
        </p>
        {VERDICTS.map((verdict) => (
          <Button
            key={verdict}
            look={verdict === (mark === 'check' ? proposal : mark) ? 'primary' : 'plain'}
            className="shrink-0"
            onClick={() => onMark(spot, verdict)}
          >
            <KeyOf control={`quiz.${verdict}`} /> {say(MARK_NAMES[verdict])}
          </Button>
        ))}
        <Button
          title={t('The room sees it, with no name, when the answer is revealed')}
          className="min-w-28 shrink-0"
          onClick={() => void desk.act('quiz.pick', { question, answer, on: !picked })}
        >
          {picked ? t('Keep it off') : t('put an answer|On screen')}
        </Button>
      </div>
    </div>
  );
}
