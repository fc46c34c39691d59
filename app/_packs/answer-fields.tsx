import { ArrowUp, X } from 'lucide-react';
import { useId, type ComponentProps } from 'react';
import { msg } from '@/lib/language/words';
import { say, t } from '../_language/say';
import { Button } from '../_ui/button';
import { filledOf, type Draft } from './draft';

export interface DraftProps {
  draft: Draft;
  change: (change: Partial<Draft>) => void;
}

type Texts = 'text' | 'accepted' | 'explanation' | 'category' | 'note' | 'margin' | 'points' | 'seconds';

interface FieldProps extends DraftProps, Pick<ComponentProps<'input'>, 'placeholder' | 'inputMode'> {
  name: Texts;
  label: string;
  rows?: number;
}

export function Field({ draft, change, name, label, ...rest }: FieldProps) {
  const Tag = rest.rows ? 'textarea' : 'input';
  return (
    <label className="flex min-w-0 flex-1 flex-col gap-1">
      <span className="text-mist text-sm">{label}</span>
      <Tag
        {...rest}
        data-autofocus={name === 'text' || undefined}
        dir="auto"
        value={draft[name] ?? ''}
        onChange={({ target }) => change({ [name]: target.value })}
        className="field"
      />
    </label>
  );
}

const LEGENDS = {
  plain: msg('Answers: one for a short answer, three or more for multiple choice. Mark the right one.'),
  several: msg('Two to six options. Tick each right one.'),
  order: msg('Three to six items, in the right order. Players get them shuffled.'),
  poll: msg('Two to six options. None is right.'),
};

function Listed({ draft: { answers, right }, change, kind }: DraftProps & { kind: keyof typeof LEGENDS }) {
  const group = useId();
  const marks = kind === 'plain' || kind === 'several';
  const toggled = (place: number) => (right.includes(place) ? right.filter((one) => one !== place) : [...right, place]);
  /** `places` are the old places, in their new order. */
  const arrange = (places: number[]) =>
    change({
      answers: places.map((place) => answers[place] ?? ''),
      right: places.flatMap((place, at) => (right.includes(place) ? at : [])),
    });
  const places = [...answers.keys()];
  return (
    <fieldset className="flex flex-col gap-1.5">
      <legend className="text-mist mb-1 text-sm">{say(LEGENDS[kind])}</legend>
      {answers.map((answer, place) => (
        <div key={place} className="flex items-center gap-2">
          {marks && (
            <input
              type={kind === 'several' ? 'checkbox' : 'radio'}
              name={group}
              aria-label={t('Answer {number} is right', { number: place + 1 })}
              checked={right.includes(place) && (kind === 'several' || right.length === 1)}
              onChange={() => change({ right: kind === 'several' ? toggled(place) : [place] })}
              className="accent-good size-5 shrink-0"
            />
          )}
          <input
            aria-label={t('Answer {number}', { number: place + 1 })}
            dir="auto"
            value={answer}
            onChange={({ target }) => change({ answers: answers.with(place, target.value) })}
            className={`field flex-1 ${marks && right.includes(place) ? 'border-good!' : ''}`}
          />
          {kind === 'order' && (
            <Button
              look="quiet"
              aria-label={t('Move answer {number} up', { number: place + 1 })}
              disabled={place === 0}
              onClick={() => arrange(places.toSpliced(place - 1, 2, place, place - 1))}
            >
              <ArrowUp size={16} />
            </Button>
          )}
          <Button
            look="quiet"
            aria-label={t('Remove answer {number}', { number: place + 1 })}
            disabled={kind === 'plain' && right.includes(place)}
            onClick={() => arrange(places.toSpliced(place, 1))}
          >
            <X size={16} />
          </Button>
        </div>
      ))}
      <Button className="self-start" onClick={() => change({ answers: [...answers, ''] })}>
        {t('Add an answer')}
      </Button>
    </fieldset>
  );
}

export function AnswerFields(props: DraftProps) {
  const { draft, change } = props;
  const [first = '', ...others] = draft.answers;
  if (draft.kind === 'number')
    return (
      <div className="flex gap-3">
        <label className="flex min-w-0 flex-1 flex-col gap-1">
          <span className="text-mist text-sm">{t('The number')}</span>
          <input
            value={first}
            onChange={({ target }) => change({ answers: [target.value, ...others] })}
            className="field"
          />
        </label>
        <Field {...props} name="margin" label={t('Everyone this close scores')} placeholder={t('Only the nearest')} />
      </div>
    );
  return (
    <>
      <Listed {...props} kind={draft.kind ?? 'plain'} />
      {!draft.kind && filledOf(draft).length === 1 && (
        <Field {...props} name="accepted" rows={2} label={t('Other answers to accept, one to a line')} />
      )}
    </>
  );
}
