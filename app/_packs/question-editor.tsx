import { useState } from 'react';
import { KIND_NAMES } from '@/lib/questions/kinds';
import { DIFFICULTIES, NAMED_KINDS, type Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { Button } from '../_ui/button';
import { Choice } from '../_ui/choice';
import { Dialog } from '../_ui/dialog';
import { Problem } from '../_ui/problem';
import { AnswerFields, Field } from './answer-fields';
import { putQuestion, type Slot } from './calls';
import { BLANK, draftOf, questionOf, type Draft } from './draft';
import { keepUnsaved, slotKey, useUnsaved } from './unsaved';
import { MediaFields } from './media-fields';
import { useAttempt } from './use-attempt';

const KINDS = [
  [undefined, 'Answer or choice'],
  ...NAMED_KINDS.map((kind) => [kind, KIND_NAMES[kind]] as const),
] as const;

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
  const form = { draft, change };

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
      title={existing ? 'Edit the question' : 'Add a question'}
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
        <Field {...form} name="text" rows={2} label="Question" />
        <Choice<Draft['kind']> label="Kind" value={draft.kind} options={KINDS} onChange={(kind) => change({ kind })} />
        <AnswerFields {...form} />
        <div className="flex flex-wrap items-end gap-3">
          <Field {...form} name="category" label="Category" />
          <Choice
            label="Difficulty"
            value={draft.difficulty}
            options={[[undefined, 'Unrated'], ...DIFFICULTIES.map((level) => [level, level] as const)]}
            onChange={(difficulty) => change({ difficulty })}
          />
        </div>
        <Field {...form} name="note" label="Note, for the console only" />
        <details open={existing && Boolean(slot.question.explanation ?? slot.question.points ?? slot.question.seconds)}>
          <summary className="text-mist text-sm">In a quiz: an explanation, and its own points and time</summary>
          <div className="mt-2 flex flex-col gap-3">
            <Field {...form} name="explanation" label="Explanation, which the room sees with the answer" />
            <div className="flex gap-3">
              <Field {...form} name="points" label="Points" placeholder="The round’s" inputMode="decimal" />
              <Field {...form} name="seconds" label="Seconds" placeholder="The round’s" inputMode="numeric" />
            </div>
          </div>
        </details>
        <MediaFields media={draft.media} onChange={(media) => change({ media })} {...{ attempt, busy }} />
        <Problem>{problem}</Problem>
        <div className="flex gap-2">
          <Button type="submit" look="primary" size="medium" disabled={busy}>
            Save
          </Button>
          <Button size="medium" onClick={() => close()}>
            Cancel
          </Button>
          {existing && (
            <Button
              look={deleting ? 'alert' : 'quiet'}
              size="medium"
              className="ml-auto"
              disabled={busy}
              onClick={() => (deleting ? put(null) : setDeleting(true))}
            >
              {deleting ? 'Yes, delete it' : 'Delete'}
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
