import { Check, Image, Music } from 'lucide-react';
import type { Question } from '@/lib/questions/question';
import { classes } from '../_ui/classes';

/** A question with its right answer marked. */
export function QuestionText({ question, also }: { question: Question; also?: (string | false | null)[] }) {
  const { text, answer, options = [answer], category, difficulty, note, media } = question;
  const Icon = media?.kind === 'sound' ? Music : Image;
  return (
    <div className="min-w-0 flex-1 wrap-anywhere">
      <p className="font-semibold">
        {media && <Icon size={18} role="img" aria-label={`With a ${media.kind}`} className="text-team mr-1.5 inline" />}
        <bdi>{text}</bdi>
      </p>
      <div className="mt-1 flex flex-wrap items-center gap-1.5 text-sm">
        {options.map((option) => (
          <span
            key={option}
            data-right={option === answer || undefined}
            className={classes(
              'flex items-center gap-1 rounded-md px-2 py-0.5',
              option === answer ? 'bg-good-deep font-bold' : 'bg-ink-800',
            )}
          >
            {option === answer && (
              <Check size={14} strokeWidth={4} role="img" aria-label="Right:" className="shrink-0" />
            )}
            <bdi>{option}</bdi>
          </span>
        ))}
        <span className="text-mist ml-1">{[category, difficulty, ...(also ?? [])].filter(Boolean).join(' · ')}</span>
      </div>
      {note && (
        <p className="text-gold mt-1 text-sm">
          Note: <bdi>{note}</bdi>
        </p>
      )}
    </div>
  );
}
