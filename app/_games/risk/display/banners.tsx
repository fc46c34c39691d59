import { useEffect, useState } from 'react';
import type { RiskView } from '@/lib/games/risk/views';
import { t } from '../../../_language/say';
import { Plate, type Tone } from '../../../_display/set';
import { ownerName } from '../look';
import { isLastRound } from '../words';

const BANNER_SHOWN = 4000;

function Banner({ tone, children }: { tone: Tone; children: string }) {
  return (
    <div role="status" className="enter-slam absolute inset-x-0 top-[40%] flex justify-center">
      <Plate tone={tone} size={90} className="h-[170px] w-[1300px]">
        {children}
      </Plate>
    </div>
  );
}

function useTimeout(id: number | false | undefined, done: (id: number) => void) {
  useEffect(() => {
    const timer = id ? setTimeout(done, BANNER_SHOWN, id) : undefined;
    return () => clearTimeout(timer);
  }, [id, done]);
}

/** For an elimination, or the start of the last round, that happens while this screen is watching. One at a time. */
export function Banners({ game }: { game: RiskView }) {
  const [heard, setHeard] = useState(game.news[0]?.serial ?? 0);
  const [called, setCalled] = useState(isLastRound(game) ? game.round : 0);
  if (called > 0 && !isLastRound(game)) setCalled(0);
  const fall = game.news.find(({ whom, serial }) => whom !== null && serial > heard);
  const calling = !fall && isLastRound(game) && called !== game.round;
  useTimeout(fall?.serial, setHeard);
  useTimeout(calling && game.round, setCalled);
  if (fall)
    return (
      <Banner key={fall.serial} tone="rival">
        {t('{player} is eliminated!', { player: ownerName(game, fall.whom) })}
      </Banner>
    );
  return calling && <Banner tone="gold">{t('This is the last round!')}</Banner>;
}
