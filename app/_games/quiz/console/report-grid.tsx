import type { QuizReport } from '@/lib/games/quiz/views/report';
import { t } from '../../../_language/say';
import { classes } from '../../../_ui/classes';
import { Maths } from '../../../_ui/maths/maths';
import { MARK_SIGNS, pointsText, numberText } from '../words';
import { MARK_LOOKS } from './looks';

/** A question, or with `side` one answer to it. */
export interface Chosen {
  question: number;
  side?: number;
}

interface Props extends QuizReport {
  chosen: Chosen | null;
  onChoose: (chosen: Chosen) => void;
}

const CELL = 'flex w-32 rounded-md px-1.5 py-0.5 text-left -outline-offset-2! aria-[current=true]:outline-2';

export function ReportGrid({ questions, entrants, chosen, onChoose }: Props) {
  const choosing = (question: number, side?: number) => ({
    'aria-current': chosen?.question === question && chosen.side === side,
    onClick: () => onChoose({ question, side }),
  });
  return (
    <div className="min-h-0 flex-1 overflow-auto">
      <table aria-label={t('Every answer')} className="border-separate border-spacing-0 text-sm *:*:*:p-px">
        <thead className="*:*:bg-ink-900 sticky top-0 z-2">
          <tr>
            <th scope="col" className="sticky left-0 text-left">
              {t('Name')}
            </th>
            <th scope="col" className="px-2! text-right">
              {t('Total')}
            </th>
            {questions.map(({ number, text, answer, share, voided }) => (
              <th key={number} scope="col">
                <button
                  type="button"
                  title={text}
                  {...choosing(number)}
                  className={`${CELL} hover:bg-ink-700 flex-col`}
                >
                  <span className={classes('w-full truncate', voided && 'line-through')}>
                    {number}. <Maths>{answer || text}</Maths>
                  </span>
                  <span className="text-mist font-normal">
                    {voided
                      ? t('state of a question|Void')
                      : share === null
                        ? t('A poll')
                        : t('{share, number, percent} right', { share })}
                  </span>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entrants.map(({ side, name, place, score, cells }) => (
            <tr key={side}>
              <th scope="row" title={name} className="bg-ink-900 sticky left-0 text-left">
                <span className="block w-40 truncate">
                  <span className="text-mist">{place}.</span> <bdi>{name}</bdi>
                </span>
              </th>
              <td className="text-gold px-2! text-right font-extrabold">{numberText(score)}</td>
              {cells.map((cell, at) => (
                <td key={at}>
                  {cell && (
                    <button
                      type="button"
                      title={`${cell.answer} (${pointsText(cell.points)})`}
                      {...choosing(at + 1, side)}
                      className={`${CELL} min-h-6 gap-1 ${MARK_LOOKS[cell.mark ?? 'wrong']}`}
                    >
                      {cell.mark && <b>{MARK_SIGNS[cell.mark]}</b>}{' '}
                      <bdi className="truncate">
                        {questions[at]?.options.length ? <Maths>{cell.answer}</Maths> : cell.answer}
                      </bdi>
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
