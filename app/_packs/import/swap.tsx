import type { Corrections } from '@/lib/questions/import/corrections';
import type { Preview } from '@/lib/questions/import/preview';
import { swapNotice } from '@/lib/questions/import/rows';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';

interface Props {
  preview: Preview;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

/** Says when question and answer were swapped, and lets the host swap a list of pairs either way. */
export function Swap({ preview: { swapped, questions }, corrections, onCorrect }: Props) {
  const pairs = questions.length > 0 && questions.every(({ question }) => !question.options);
  if (corrections.roles || (swapped === 0 && !pairs && corrections.swap === undefined)) return null;
  const isSwapped = corrections.swap ?? swapped > 0;
  const button = (
    <Button onClick={() => onCorrect({ ...corrections, swap: !isSwapped })}>
      {isSwapped ? t('Swap them back') : t('Swap question and answer')}
    </Button>
  );
  if (!isSwapped) return <div>{button}</div>;
  return (
    <section aria-label={t('columns|Swapped')} className="card border-gold! flex flex-wrap items-center gap-3 p-3">
      <p className="text-gold font-bold">
        {corrections.swap ? t('Question and answer are swapped.') : say(swapNotice(swapped))}
      </p>
      {button}
    </section>
  );
}
