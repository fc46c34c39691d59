import { ordinal } from '@/lib/language/words';
import type { PaperSeatView, PaperView } from '@/lib/games/paper/views';
import { figure, t } from '../../_language/say';
import { Waiting } from '../../_phone/waiting';
import type { PhoneUi } from '../screens';

function Pad({ game, seat }: { game: PaperView; seat: PaperSeatView | null }) {
  const { scene, winners, inTeams, outOf, sides } = game;
  if (!seat || seat.side === null)
    return (
      <Waiting title={scene === 'over' ? t('Round over') : t('Answers on paper')}>
        {t('Follow it on the big screen.')}
      </Waiting>
    );
  if (scene === 'writing')
    return <Waiting title={t('Answers on paper')}>{t('Write them on your sheet, and put your phone away.')}</Waiting>;
  if (!seat.result)
    return <Waiting title={t('Pens down')}>{t('Hand in your sheet. The result is on its way.')}</Waiting>;
  const { total, place } = seat.result;
  const won = winners > 0 && place === 1;
  const win = winners > 1 ? t('A shared win!') : inTeams ? t('Your team wins!') : t('You win!');
  return (
    <Waiting title={won ? win : t('Round over')} tone={won ? 'bg-good-deep' : undefined}>
      <p className="text-gold text-3xl font-black">
        {outOf === null
          ? t('{points, plural, one {# point} other {# points}}', { points: total })
          : t('{score} out of {most}', { score: figure(total), most: figure(outOf) })}
      </p>
      <p>
        {winners > 0
          ? t('{place} of {total} in this round', { place: ordinal(place), total: sides })
          : t('Nobody scored.')}
      </p>
    </Waiting>
  );
}

export default { Pad } satisfies PhoneUi<PaperView, PaperSeatView>;
