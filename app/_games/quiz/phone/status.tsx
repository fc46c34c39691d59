import type { Card } from '@/lib/games/quiz/views/room';
import type { QuizSeatView } from '@/lib/games/quiz/views/seat';
import { t } from '../../../_language/say';
import { answerText } from '../words';
import type { Draft } from './use-answers';

interface Props {
  card: Card;
  draft: Draft | undefined;
  saved: QuizSeatView['answers'][string] | undefined;
  unsent: boolean;
}

function statusOf({ card, draft, saved, unsent }: Props): [text: string, look: string] {
  if (draft?.sending) return [t('Sending…'), 'bg-ink-700'];
  if (draft?.lost && unsent)
    return [
      saved?.by ? t('Not saved. Send it again.') : t('Not saved yet. It goes once you reconnect.'),
      'bg-rival-deep',
    ];
  if (draft?.problem && unsent) return [draft.problem, 'bg-rival-deep'];
  if (unsent) return [saved ? t('This change is not sent yet') : t('Not sent yet'), 'text-gold'];
  if (!saved) return [t('No answer yet'), 'text-mist'];
  const answer = answerText({ ...card, options: [] }, saved.answer);
  return [
    saved.by ? t('✓ Saved by {name}: {answer}', { name: saved.by, answer }) : t('✓ Saved: {answer}', { answer }),
    'bg-good-deep',
  ];
}

/** Whether the server has the answer, and in a team who gave it. */
export function Status(props: Props) {
  const [text, look] = statusOf(props);
  return (
    <p
      role="status"
      aria-label={t('Your answer')}
      className={`grid h-10 shrink-0 place-items-center rounded-xl px-3 ${look}`}
    >
      <span className="line-clamp-2 text-center leading-[1.1] font-bold wrap-anywhere">{text}</span>
    </p>
  );
}
