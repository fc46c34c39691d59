import type { PaperSeatView, PaperView } from '@/lib/games/paper/views';
import { countOf, ordinal } from '@/lib/words';
import { Waiting } from '../../_phone/waiting';
import type { PhoneUi } from '../screens';

function Pad({ game, seat }: { game: PaperView; seat: PaperSeatView | null }) {
  const { scene, winners, inTeams, outOf, sides } = game;
  if (!seat || seat.side === null)
    return <Waiting title={scene === 'over' ? 'Round over' : 'Answers on paper'}>Follow it on the big screen.</Waiting>;
  if (scene === 'writing')
    return <Waiting title="Answers on paper">Write them on your sheet, and put your phone away.</Waiting>;
  if (!seat.result) return <Waiting title="Pens down">Hand in your sheet. The result is on its way.</Waiting>;
  const { total, place } = seat.result;
  const won = winners > 0 && place === 1;
  const win = winners > 1 ? 'A shared win!' : inTeams ? 'Your team wins!' : 'You win!';
  return (
    <Waiting title={won ? win : 'Round over'} tone={won ? 'bg-good-deep' : undefined}>
      <p className="text-gold text-3xl font-black">
        {outOf === null ? countOf(total, 'point') : `${total} out of ${outOf}`}
      </p>
      <p>{winners > 0 ? `${ordinal(place)} of ${sides} in this round` : 'Nobody scored.'}</p>
    </Waiting>
  );
}

export default { Pad } satisfies PhoneUi<PaperView, PaperSeatView>;
