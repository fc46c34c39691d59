import { formatMoney } from '@/lib/money';
import { countOf } from '@/lib/words';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { ClockDesk, QuickFire, type PanelProps } from './parts';

export function CashBuilder({ game, round }: PanelProps<'cashBuilder'>) {
  return (
    <>
      <RoundBar round="Cash Builder" who={round.contestant.name}>
        <Figure label={countOf(round.answers, 'answer')}>{formatMoney(round.cash, game.currency)}</Figure>
        <Figure label="Pot">{formatMoney(game.pot, game.currency)}</Figure>
        <ClockDesk clock={round.clock} toggle="chase.toggleClock" />
      </RoundBar>
      <QuickFire questions={game.secrets.questions} />
    </>
  );
}
