import { useState } from 'react';
import { isPhrase } from '@/lib/language/words';
import { checkQuestion } from '@/lib/questions/check';
import type { Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { t } from '../../_language/say';
import { Dialog } from '../../_ui/dialog';
import { questionOf, type Draft } from '../draft';
import { EditorBar } from '../editor-bar';
import { QuestionFields } from '../question-fields';
import { useAttempt } from '../use-attempt';

interface Props {
  row: number | null;
  /** What the file has there, and what is wrong with it. */
  text?: string;
  message?: string;
  first: Draft;
  onMended: (question: Question) => void;
  /** With what was typed, unless it was cancelled. */
  onClose: (typed?: Draft) => void;
}

function checked(draft: Draft): Question | Refusal {
  const typed = questionOf(draft);
  if (typed instanceof Refusal) return typed;
  const question = checkQuestion(typed);
  return isPhrase(question) ? new Refusal('bad-params', question) : question;
}

/** Edits one row of a preview. Nothing is saved until the whole file is. */
export function RowEditor({ row, text, message, first, onMended, onClose }: Props) {
  const [draft, setDraft] = useState(first);
  const { busy, problem, attempt } = useAttempt();
  const change = (changed: Partial<Draft>) => setDraft((before) => ({ ...before, ...changed }));
  return (
    <Dialog title={t('Row {row}', { row: row ?? '' })} small sticky onClose={() => onClose(draft)}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(Promise.resolve(checked(draft)), onMended);
        }}
      >
        {message && (
          <p className="text-gold text-sm wrap-anywhere">
            {message} <bdi className="text-mist line-clamp-2">{text}</bdi>
          </p>
        )}
        <QuestionFields {...{ draft, change, attempt, busy }} />
        <EditorBar submit={t('Done')} busy={busy} problem={problem} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
