import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import type { Card } from '@/lib/games/quiz/views/room';
import { KIND_NAMES } from '@/lib/questions/kinds';
import { answerOf, kindOf, SHORT_ANSWER_LENGTH } from '@/lib/questions/question';
import { say, t } from '../../../_language/say';
import { Extras } from '../../../_console/question-extras';
import { Secret } from '../../../_console/secret';
import { FitMaths, Maths } from '../../../_ui/maths/maths';
import { OptionList } from '../../../_ui/option-list';
import { taskOf } from '../words';

export function Question({ game: { question, paper, scene }, card }: { game: QuizOperatorView; card: Card }) {
  if (!question) return null;
  const { options = [] } = paper[card.number - 1] ?? {};
  const { accepted = [], explanation } = question;
  const answer =
    accepted.length > 0
      ? t('{answer} (or {others})', { answer: answerOf(question), others: accepted.join(', ') })
      : answerOf(question);
  return (
    <section aria-label={t('Question')} className="card flex min-h-0 flex-1 flex-col gap-1.5 px-5 py-3">
      <Secret>
        <p className="caption text-mist shrink-0 truncate text-xs">
          {[card.voided && t('state of a question|Void'), taskOf(card), question.category].filter(Boolean).join(' · ')}
        </p>
        <FitMaths max={42} min={13} align="start" className="flex-[2_1_0] leading-[1.15] font-bold">
          {question.text}
        </FitMaths>
        {options.length > 0 && <OptionList question={{ ...question, options }} size={22} />}
        {(options.length === 0 || card.kind === 'order') && (
          <FitMaths
            max={40}
            min={13}
            align="start"
            className={`text-good leading-[1.1] font-extrabold ${answer.length > SHORT_ANSWER_LENGTH ? 'flex-[2_1_0]' : 'flex-[1_1_0]'}`}
          >
            {answer}
          </FitMaths>
        )}
        {explanation && (scene === 'closed' || scene === 'revealed') && (
          <FitMaths max={20} min={10} align="start" className="text-mist flex-[0.9_1_0] leading-tight font-semibold">
            {explanation}
          </FitMaths>
        )}
        <Extras question={question} />
      </Secret>
    </section>
  );
}

/** The whole round, between its questions. */
export function Paper({ game: { paper, revealed } }: { game: QuizOperatorView }) {
  return (
    <section
      aria-label={t('The round’s questions')}
      tabIndex={0}
      className="card flex min-h-0 flex-1 overflow-y-auto px-4 py-2"
    >
      <Secret>
        <ol className="min-w-0 flex-1">
          {paper.map(({ question, voided }, at) => (
            <li
              key={at}
              className={`border-ink-700 flex gap-3 border-b py-1.5 last:border-0 ${at < revealed ? 'text-mist' : ''}`}
            >
              <b className="w-7 shrink-0 text-right">{at + 1}</b>
              <p dir="auto" className={`min-w-0 flex-1 wrap-anywhere ${voided ? 'line-through' : ''}`}>
                <Maths>{question.text}</Maths>{' '}
                <b className="text-good">
                  <Maths>{answerOf(question)}</Maths>
                </b>
              </p>
              <span className="text-mist shrink-0 text-sm">{say(KIND_NAMES[kindOf(question)])}</span>
            </li>
          ))}
        </ol>
      </Secret>
    </section>
  );
}
