import { useState } from 'react';
import type { Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { Button } from '../_ui/button';
import { Dialog } from '../_ui/dialog';
import { putQuestion, type Slot } from './calls';
import { BLANK, draftOf, questionOf, type Draft } from './draft';
import { EditorBar } from './editor-bar';
import { keepUnsaved, slotKey, useUnsaved } from './unsaved';
import { QuestionFields } from './question-fields';
import { useAttempt } from './use-attempt';

interface Props {
  slot: Slot;
  onClose: () => void;
  onDeleted: () => void;
}

export function QuestionEditor({ slot, onClose, onDeleted }: Props) {
  const existing = 'question' in slot;
  const [draft, setDraft] = useState(
    useUnsaved.getState()[slotKey(slot)]?.draft ?? (existing ? draftOf(slot.question) : BLANK),
  );
  const [deleting, setDeleting] = useState(false);
  const { busy, problem, attempt } = useAttempt();
  const change = (changed: Partial<Draft>) => setDraft((before) => ({ ...before, ...changed }));
  const untouched = JSON.stringify(draft) === JSON.stringify(existing ? draftOf(slot.question) : BLANK);

  function close(unsaved: Draft | null = null) {
    keepUnsaved(slot, unsaved);
    onClose();
  }

  function put(question: Question | Refusal | null) {
    attempt(question instanceof Refusal ? Promise.resolve(question) : putQuestion(slot, question), () => {
      close();
      if (!question) onDeleted();
    });
  }

  return (
    <Dialog
      title={existing ? t('Edit the question') : t('Add a question')}
      small
      sticky
      onClose={() => close(untouched ? null : draft)}
    >
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          put(questionOf(draft));
        }}
      >
        <QuestionFields {...{ draft, change, attempt, busy }} />
        <EditorBar submit={t('Save')} busy={busy} problem={problem} onCancel={close}>
          {existing && (
            <Button
              look={deleting ? 'alert' : 'quiet'}
              size="medium"
              className="ml-auto"
              disabled={busy}
              onClick={() => (deleting ? put(null) : setDeleting(true))}
            >
              {deleting ? t('Yes, delete it') : t('Delete')}
            </Button>
          )}
        </EditorBar>
      </form>
    </Dialog>
  );
}
