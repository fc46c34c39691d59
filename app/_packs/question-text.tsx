import { Check, Clapperboard, Image, Music, TriangleAlert } from 'lucide-react';
import { numberOf, type Words } from '@/lib/language/words';
import { findWarning } from '@/lib/questions/check';
import { DIFFICULTY_NAMES, KIND_NAMES } from '@/lib/questions/kinds';
import type { Question } from '@/lib/questions/question';
import { rich, say, t } from '../_language/say';
import { classes } from '../_ui/classes';
import { Maths } from '../_ui/maths/maths';

export const Warning = ({ children }: { children: Words }) => (
  <p className="text-gold mt-1 flex items-start gap-1.5 text-sm">
    <TriangleAlert size={16} role="img" aria-label={t('Warning:')} className="mt-0.5 shrink-0" />
    {say(children)}
  </p>
);

/** A question with its right answer marked. */
export function QuestionText({ question, also }: { question: Question; also?: (string | false | null)[] }) {
  const {
    text,
    kind,
    answer,
    accepted = [],
    margin,
    points,
    seconds,
    explanation,
    category,
    difficulty,
    note,
    media,
  } = question;
  const { options = [answer, ...accepted], rightOptions = [answer, ...accepted] } = question;
  const terms = [
    kind && say(KIND_NAMES[kind]),
    margin !== undefined && t('within {margin}', { margin: numberOf(margin, { maximumSignificantDigits: 15 }) }),
    points !== undefined && t('{count, plural, one {# point} other {# points}}', { count: points }),
    seconds && t('{seconds} s', { seconds }),
  ];
  const warning = findWarning(question);
  const Icon = { picture: Image, sound: Music, video: Clapperboard }[media?.kind ?? 'picture'];
  return (
    <div className="min-w-0 flex-1 wrap-anywhere">
      <p className="font-semibold">
        {media && (
          <Icon
            size={18}
            role="img"
            aria-label={t('{kind, select, picture {With a picture} sound {With a sound} other {With a video}}', {
              kind: media.kind,
            })}
            className="text-team mr-1.5 inline"
          />
        )}
        <bdi>
          <Maths>{text}</Maths>
        </bdi>
      </p>
      <div className="mt-1 flex flex-wrap items-center gap-1.5 text-sm">
        {options.map((option, place) => (
          <span
            key={place}
            data-right={rightOptions.includes(option) || undefined}
            className={classes(
              'flex items-center gap-1 rounded-md px-2 py-0.5',
              rightOptions.includes(option) ? 'bg-good-deep font-bold' : 'bg-ink-800',
            )}
          >
            {rightOptions.includes(option) && (
              <Check size={14} strokeWidth={4} role="img" aria-label={t('verdict|Right:')} className="shrink-0" />
            )}
            <bdi>
              <Maths>{option}</Maths>
            </bdi>
          </span>
        ))}
        <span className="text-mist ml-1">
          {[...terms, category, difficulty && say(DIFFICULTY_NAMES[difficulty]), ...(also ?? [])]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </div>
      {explanation && (
        <p dir="auto" className="text-mist mt-1 text-sm">
          <Maths>{explanation}</Maths>
        </p>
      )}
      {warning && <Warning>{warning}</Warning>}
      {note && <p className="text-gold mt-1 text-sm">{rich('Note: <b>{note}</b>', { b: <bdi />, note })}</p>}
    </div>
  );
}
