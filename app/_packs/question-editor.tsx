import { useState } from 'react';
import { KIND_NAMES } from '@/lib/questions/kinds';
import { DIFFICULTIES, NAMED_KINDS, type Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { kept } from '../_client/kept';
import { Button } from '../_ui/button';
import { Choice } from '../_ui/choice';
import { Dialog } from '../_ui/dialog';
import { MediaPreview } from '../_ui/media-preview';
import { Problem } from '../_ui/problem';
import { AnswerFields, Field } from './answer-fields';
import { addMedia, putQuestion, type Slot } from './calls';
import { BLANK, draftOf, questionOf, type Draft } from './draft';
import { keepUnsaved, slotKey, useUnsaved } from './unsaved';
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
  const { media } = draft;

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
        <div className="flex min-h-8 flex-wrap items-center gap-3">
          {media && (
            <MediaPreview
              playable
              media={media}
              path={`/media/${media.id}`}
              secret={kept('host')}
              className="h-16 max-w-40"
            />
          )}
          <label className="bg-ink-700 hover:bg-ink-600 outline-gold cursor-pointer rounded-lg px-2.5 py-1.5 text-sm font-semibold has-focus-visible:outline-2">
            {media ? 'Choose another' : 'Add a picture or a sound clip'}
            <input
              type="file"
              accept="image/*,audio/*"
              className="sr-only"
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file) attempt(addMedia(file), (added) => change({ media: added }));
                target.value = '';
              }}
            />
          </label>
          {media && <Button onClick={() => change({ media: undefined })}>Take it off</Button>}
        </div>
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
