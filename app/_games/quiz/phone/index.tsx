import { useMemo } from 'react';
import type { QuizView } from '@/lib/games/quiz/views/room';
import type { QuizSeatView } from '@/lib/games/quiz/views/seat';
import { t } from '../../../_language/say';
import { Waiting } from '../../../_phone/waiting';
import { useLanded } from '../../../_ui/use-landed';
import type { PhoneUi } from '../../screens';
import { isReveal, SUSPENSE } from '../suspense';
import { taskOf, termsOf } from '../words';
import { Open } from './open';
import { Closed, PensDown, Placed, Revealed } from './outcome';
import { Wording } from './wording';

interface Props {
  game: QuizView;
  seat: QuizSeatView | null;
}

const revealing = (before: Props, now: Props) => isReveal(before.game, now.game);

function Pad(now: Props) {
  const views = useMemo(() => ({ game: now.game, seat: now.seat }), [now.game, now.seat]);
  const { game, seat } = useLanded(views, revealing, SUSPENSE);
  const { scene, card } = game;
  if (!seat)
    return (
      <Waiting title={scene === 'over' ? t('Round over') : t('The quiz')}>{t('Follow it on the big screen.')}</Waiting>
    );
  if (seat.side === null)
    return <Waiting title={t('You need a team')}>{t('Pick one, or ask the host to place you.')}</Waiting>;
  if (scene === 'lineUp')
    return (
      <Waiting title={t('Get ready')}>
        {[
          t('{count, plural, one {# question} other {# questions}}', { count: game.count }),
          ...termsOf(game.rules),
        ].map((term) => (
          <p key={term}>{term}</p>
        ))}
      </Waiting>
    );
  if (scene === 'marking') return <PensDown seat={seat} />;
  if (!card) return <Placed game={game} seat={seat} />;
  if (scene === 'open') return <Open game={game} card={card} seat={seat} />;
  if (scene === 'closed') return <Closed card={card} seat={seat} />;
  if (scene === 'revealed') return <Revealed game={game} card={card} seat={seat} />;
  return (
    <>
      <Wording card={card} className="flex-[2]" />
      <Waiting title={t('Question\u00a0{number}', { number: card.number })}>
        {t('{instruction}, once the answers open.', { instruction: taskOf(card) })}
      </Waiting>
    </>
  );
}

export default { Pad } satisfies PhoneUi<QuizView, QuizSeatView>;
