import { moneyOf } from '@/lib/money';
import type { ChaseDisplayView } from '@/lib/games/chase/views';
import { t } from '../../../_language/say';
import { after, Confetti, Plate, StageSet } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import { percentOf } from '../audience-words';
import type { RoundProps } from '../props';
import { Bench } from './parts';

/** Seconds. The counter makes its last move first, and the sound's hit comes at this moment. */
const LANDS = 1.2;

export function Outcome({
  game,
  round: { contestant, outcome, amount, turn },
}: RoundProps<'headToHead', ChaseDisplayView>) {
  const { split, votes } = game.audience;
  const { correct } = turn.revealed;
  const home = outcome === 'home';
  const values = { amount: moneyOf(amount, game.currency), chaser: game.chaser.name };
  const banked = amount < 0 ? t('{amount} for the pot', values) : t('{amount} goes into the pot', values);
  const stopped = amount > 0 ? t('{chaser} stops {amount}', values) : t('caught|by {chaser}', values);
  return (
    <StageSet tone={home ? 'good' : 'rival'} className="enter-fade" style={after(LANDS - 0.2)}>
      {home ? <Confetti /> : <div className="chase-stripes" />}
      <div className="flex flex-1 flex-col items-center justify-center gap-[36px]">
        <div className="flex items-center gap-[28px]">
          <Face id={contestant.id} size={220} />
          <Plate tone={home ? 'team' : 'off'} size={84} className="h-[136px] w-[860px]">
            {contestant.name}
          </Plate>
        </div>
        <h2 className="enter-slam w-full" style={after(LANDS - 0.2)}>
          <FitText max={250} min={80} className="headline lit h-[270px]">
            {home ? t('chase|Home!') : t('chase|Caught')}
          </FitText>
        </h2>
        <FitText max={68} min={32} className="h-[100px] w-full font-bold">
          {home ? banked : stopped}
        </FitText>
        {split && correct && (
          <p className="text-gold text-[44px] font-bold">
            {t('{percent} of the room got that one right', { percent: percentOf(split[correct], votes) })}
          </p>
        )}
      </div>
      <Bench game={game} playing={contestant.id} />
    </StageSet>
  );
}
