import { useEffect, useRef } from 'react';
import type { Card } from '@/lib/games/quiz/views/room';
import type { QuizSeatView } from '@/lib/games/quiz/views/seat';
import { t } from '../../../_language/say';
import { classes } from '../../../_ui/classes';

interface Props {
  cards: Card[];
  /** The one that the phone is on. */
  card: Card;
  answers: QuizSeatView['answers'];
  isUnsent: (id: string) => boolean;
  onPick: (id: string) => void;
}

/** A pub round's questions so far, to go back to. */
export function QuestionStrip({ cards, card, answers, isUnsent, onPick }: Props) {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current?.querySelector('[aria-current=true]')?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [card.id]);
  return (
    <nav ref={strip} aria-label={t('Questions')} className="flex shrink-0 touch-pan-x gap-1 overflow-x-auto">
      {cards.map(({ id, number }) => {
        const [sign, label] = isUnsent(id)
          ? ['!', t('Question {number}, not sent', { number })]
          : answers[id]
            ? ['✓', t('Question {number}, answered', { number })]
            : ['', t('Question {number}, not answered', { number })];
        return (
          <button
            key={id}
            type="button"
            aria-label={label}
            aria-current={id === card.id}
            onClick={() => onPick(id)}
            className={classes(
              'h-11 min-w-11 shrink-0 rounded-xl border-[3px] px-1 font-extrabold',
              id === card.id ? 'border-white' : 'border-transparent',
              sign === '!' ? 'bg-gold text-ink-950' : sign ? 'bg-good-deep' : 'bg-ink-700',
            )}
          >
            {number}
            <small>{sign}</small>
          </button>
        );
      })}
    </nav>
  );
}
