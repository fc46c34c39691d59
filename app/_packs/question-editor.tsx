import { X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { DIFFICULTIES, type Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { kept } from '../_client/kept';
import { Button } from '../_ui/button';
import { Choice } from '../_ui/choice';
import { Dialog } from '../_ui/dialog';
import { MediaPreview } from '../_ui/media-preview';
import { Problem } from '../_ui/problem';
import { addMedia, putQuestion, type Slot } from './calls';
import { useAttempt } from './use-attempt';

/** One answer makes a short-answer question, and more make options. */
type Draft = Omit<Question, 'answer' | 'options'> & { answers: string[]; right: number };

function draftOf({ answer, options = [answer], ...rest }: Question): Draft {
  return { ...rest, answers: options, right: options.indexOf(answer) };
}

/** Answers left blank are dropped. With several, none is right until it is marked. */
function questionOf({ answers, right, ...rest }: Draft): Question | Refusal {
  const options = answers.filter((answer, place) => answer.trim() !== '' || place === right);
  if (options.length < 2) return { ...rest, answer: options[0] ?? '' };
  const answer = answers[right];
  return answer === undefined ? new Refusal('bad-params', 'Mark the right answer.') : { ...rest, answer, options };
}

const BLANK: Draft = { text: '', answers: ['', '', ''], right: -1 };

function Field({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className="flex min-w-0 flex-1 flex-col gap-1">
      <span className="text-mist text-sm">{label}</span>
      {children}
    </label>
  );
}

function Answers({ draft: { answers, right }, change }: { draft: Draft; change: (change: Partial<Draft>) => void }) {
  const group = useId();
  return (
    <fieldset className="flex flex-col gap-1.5">
      <legend className="text-mist mb-1 text-sm">
        Answers: one for a short answer, three or more for multiple choice. Mark the right one.
      </legend>
      {answers.map((answer, place) => (
        <div key={place} className="flex items-center gap-2">
          <input
            type="radio"
            name={group}
            aria-label={`Answer ${place + 1} is right`}
            checked={place === right}
            onChange={() => change({ right: place })}
            className="accent-good size-5 shrink-0"
          />
          <input
            aria-label={`Answer ${place + 1}`}
            dir="auto"
            value={answer}
            onChange={({ target }) => change({ answers: answers.with(place, target.value) })}
            className={`field flex-1 ${place === right ? 'border-good!' : ''}`}
          />
          <Button
            look="quiet"
            aria-label={`Remove answer ${place + 1}`}
            disabled={place === right}
            onClick={() => change({ answers: answers.toSpliced(place, 1), right: right - (place < right ? 1 : 0) })}
          >
            <X size={16} />
          </Button>
        </div>
      ))}
      <Button className="ml-7 self-start" onClick={() => change({ answers: [...answers, ''] })}>
        Add an answer
      </Button>
    </fieldset>
  );
}

export function QuestionEditor({ slot, onClose }: { slot: Slot; onClose: () => void }) {
  const existing = 'question' in slot;
  const [draft, setDraft] = useState(existing ? draftOf(slot.question) : BLANK);
  const [deleting, setDeleting] = useState(false);
  const { busy, problem, attempt } = useAttempt();
  const change = (changed: Partial<Draft>) => setDraft((before) => ({ ...before, ...changed }));
  const { media } = draft;

  const put = (question: Question | Refusal | null) =>
    attempt(question instanceof Refusal ? Promise.resolve(question) : putQuestion(slot, question), onClose);

  return (
    <Dialog title={existing ? 'Edit the question' : 'Add a question'} small sticky onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          put(questionOf(draft));
        }}
      >
        <Field label="Question">
          <textarea
            data-autofocus
            rows={2}
            dir="auto"
            value={draft.text}
            onChange={({ target }) => change({ text: target.value })}
            className="field"
          />
        </Field>
        <Answers draft={draft} change={change} />
        <div className="flex flex-wrap items-end gap-3">
          <Field label="Category">
            <input
              dir="auto"
              value={draft.category ?? ''}
              onChange={({ target }) => change({ category: target.value })}
              className="field"
            />
          </Field>
          <Choice
            label="Difficulty"
            value={draft.difficulty}
            options={[[undefined, 'Unrated'], ...DIFFICULTIES.map((level) => [level, level] as const)]}
            onChange={(difficulty) => change({ difficulty })}
          />
        </div>
        <Field label="Note, for the console only">
          <input
            dir="auto"
            value={draft.note ?? ''}
            onChange={({ target }) => change({ note: target.value })}
            className="field"
          />
        </Field>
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
          <Button size="medium" onClick={onClose}>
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
