import { useState, type KeyboardEvent } from 'react';
import { msg } from '@/lib/language/words';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { Refusal } from '@/lib/refusal';
import { letterOf } from '@/lib/words';
import { say, t } from '../../../_language/say';
import { Secret } from '../../../_console/secret';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { Maths } from '../../../_ui/maths/maths';
import { isSecondPress } from '../../../_ui/press-guard';
import { Problem } from '../../../_ui/problem';
import type { Entrant } from './entrants';
import { PanelDialog } from './panel-dialog';
import { useReport } from './use-report';

interface Props {
  game: QuizOperatorView;
  entrant: Entrant;
  round: string;
  onClose: () => void;
}

const PROMPTS = {
  several: msg('Letters, such as AC'),
  order: msg('Letters, such as BCA'),
  poll: msg('A letter'),
  number: msg('A number'),
};

/** Several options are typed as their letters, with or without anything between them. */
const answerFrom = (typed: string, kind?: string) =>
  kind === 'several' || kind === 'order' ? [...typed.replace(/[^\p{L}\p{N}]/gu, '')] : typed;

/** For typing in the answers of someone with no phone. Enter saves a line and goes to the next. */
export function Sheet({ game: { paper, revealed, card, scene }, entrant: { side, name }, round, onClose }: Props) {
  const { desk } = useDesk();
  const report = useReport(round);
  const cells = report instanceof Refusal ? undefined : report?.entrants.find((one) => one.side === side)?.cells;
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [problems, setProblems] = useState<Record<number, string | null>>({});
  const lines = paper.flatMap((one, at) =>
    one.shown && !(scene === 'reading' && at + 1 === card?.number) ? { ...one, at } : [],
  );
  const first = Math.min(scene === 'revealed' ? revealed - 1 : revealed, lines.length - 1);

  async function save(at: number): Promise<boolean> {
    const text = typed[at];
    if (!text?.trim()) return true;
    const problem = await desk.submit('quiz.answer', {
      side,
      question: at + 1,
      answer: answerFrom(text, paper[at]?.question.kind),
    });
    setProblems((all) => ({ ...all, [at]: problem }));
    if (!problem) setTyped((all) => (all[at] === text ? { ...all, [at]: '' } : all));
    return !problem;
  }

  /** It stays open while a line is refused, so that nothing typed is lost. */
  const finish = async () => (await Promise.all(lines.map(({ at }) => save(at)))).every(Boolean) && onClose();

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>, at: number) {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    // A doubled Enter would skip a line, and put every later answer against the wrong question.
    if (isSecondPress() && !typed[at]) return;
    const next = event.currentTarget.closest('ol')?.querySelector<HTMLElement>(`[data-line="${at + 1}"]`);
    if (next) next.focus();
    else void finish();
  }

  return (
    <PanelDialog title={t('Answers of {name}', { name })} sticky onClose={onClose}>
      <Secret>
        {lines.length === 0 && <p>{t('No question is open yet.')}</p>}
        <ol>
          {lines.map(({ question: { text, kind }, options, at }) => (
            <li key={at} className="border-ink-700 grid grid-cols-[1fr_14rem_16rem] items-center gap-x-3 border-b py-1">
              <p className="line-clamp-2 text-sm leading-tight wrap-anywhere">
                <Maths>{`${at + 1}. ${text}`}</Maths>{' '}
                <span className="text-mist">
                  <Maths>{options.map((option, place) => `${letterOf(place)} ${option}`).join(' · ')}</Maths>
                </span>
              </p>
              <input
                data-line={at}
                data-autofocus={at === first || undefined}
                aria-label={t('noun|Answer {number}', { number: at + 1 })}
                aria-invalid={Boolean(problems[at])}
                autoComplete="off"
                placeholder={kind ? say(PROMPTS[kind]) : options.length > 0 ? t('A letter') : undefined}
                value={typed[at] ?? ''}
                onChange={({ target }) => setTyped({ ...typed, [at]: target.value })}
                onBlur={() => void save(at)}
                onKeyDown={(event) => onKeyDown(event, at)}
                className="field aria-invalid:border-rival py-1!"
              />
              {problems[at] ? (
                <Problem className="text-sm leading-tight">{problems[at]}</Problem>
              ) : (
                <bdi className="truncate text-sm font-bold">
                  {cells?.[at] && t('Saved: {answer}', { answer: cells[at].answer })}
                </bdi>
              )}
            </li>
          ))}
        </ol>
        <Button look="primary" size="medium" className="mt-3" onClick={() => void finish()}>
          {t('Done')}
        </Button>
      </Secret>
    </PanelDialog>
  );
}
