import { useState } from 'react';
import { msg } from '@/lib/language/words';
import { DIFFICULTY_NAMES, KIND_NAMES } from '@/lib/questions/kinds';
import { DIFFICULTIES, NAMED_KINDS } from '@/lib/questions/question';
import { say, t } from '../_language/say';
import { Choice } from '../_ui/choice';
import { AnswerFields, Field, type DraftProps } from './answer-fields';
import type { Draft } from './draft';
import { MediaFields } from './media-fields';
import type { useAttempt } from './use-attempt';

const KINDS = [
  [undefined, msg('Answer or choice')],
  ...NAMED_KINDS.map((kind) => [kind, KIND_NAMES[kind]] as const),
] as const;

type Props = DraftProps & Pick<ReturnType<typeof useAttempt>, 'attempt' | 'busy'>;

/** Everything about a question that can be edited. */
export function QuestionFields({ attempt, busy, ...form }: Props) {
  const { draft, change } = form;
  const [first] = useState(draft);
  return (
    <>
      <Field {...form} name="text" rows={2} label={t('Question')} />
      <Choice<Draft['kind']>
        label={t('question|Kind')}
        value={draft.kind}
        options={KINDS.map(([kind, name]) => [kind, say(name)])}
        onChange={(kind) => change({ kind })}
      />
      <AnswerFields {...form} />
      <div className="flex flex-wrap items-end gap-3">
        <Field {...form} name="category" label={t('Category')} />
        <Choice
          label={t('Difficulty')}
          value={draft.difficulty}
          options={[
            [undefined, t('difficulty|Unrated')],
            ...DIFFICULTIES.map((level) => [level, say(DIFFICULTY_NAMES[level])] as const),
          ]}
          onChange={(difficulty) => change({ difficulty })}
        />
      </div>
      <Field {...form} name="note" label={t('Note, for the console only')} />
      <details open={Boolean(first.explanation || first.points || first.seconds)}>
        <summary className="text-mist text-sm">{t('In a quiz: an explanation, and its own points and time')}</summary>
        <div className="mt-2 flex flex-col gap-3">
          <Field {...form} name="explanation" label={t('Explanation, which the room sees with the answer')} />
          <div className="flex gap-3">
            <Field {...form} name="points" label={t('Points')} placeholder={t('The round’s')} inputMode="decimal" />
            <Field {...form} name="seconds" label={t('Seconds')} placeholder={t('The round’s')} inputMode="numeric" />
          </div>
        </div>
      </details>
      <MediaFields media={draft.media} onChange={(media) => change({ media })} {...{ attempt, busy }} />
    </>
  );
}
