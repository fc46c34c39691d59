import { useEffect, useEffectEvent, useState } from 'react';
import { totalOf } from '@/lib/games/risk/position';
import { currentOf, type Placement } from '@/lib/games/risk/state';
import { timeLeft } from '@/lib/timing/countdown';
import { useLink } from '../../../_client/use-link';
import { useSend } from './controls';
import { useTable } from './table';

/** Enough for bad Wi-Fi. */
const LAST_CALL = 2000;

/** Sends what has been chosen just before the turn's clock would place the armies elsewhere. */
function useLastCall(armies: Placement): void {
  const { clock } = useTable().game;
  const link = useLink();
  const send = useSend();
  const hurry = useEffectEvent(() => totalOf(armies) > 0 && send({ action: 'risk.place', params: { armies } }));
  useEffect(() => {
    const timer = clock?.running ? setTimeout(() => hurry(), timeLeft(clock, link.clock.now()) - LAST_CALL) : undefined;
    return () => clearTimeout(timer);
  }, [clock, link]);
}

/** The armies that have a place and are not yet confirmed. They outlast a visit to Cards, and a set turned in there. */
export function usePlacing() {
  const { game } = useTable();
  const reserve = game.step.name === 'place' || game.step.name === 'cards' ? currentOf(game).reserve : 0;
  const [draft, setDraft] = useState<{ reserve: number; armies: Placement }>({ reserve, armies: {} });
  // Fewer in reserve means that some have been placed, or that a trade was undone.
  if (reserve !== draft.reserve) setDraft({ reserve, armies: reserve > draft.reserve ? draft.armies : {} });
  useLastCall(draft.armies);
  return { armies: draft.armies, setArmies: (armies: Placement) => setDraft({ reserve, armies }) };
}

export type Placing = ReturnType<typeof usePlacing>;
