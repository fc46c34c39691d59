import { moneyOf } from '@/lib/money';
import { say, t } from '../../../_language/say';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { ClockDesk, QuickFire, type PanelProps } from './parts';

export function CashBuilder({ game, round }: PanelProps<'cashBuilder'>) {
  return (
    <>
      <RoundBar round={t('Cash Builder')} who={round.contestant.name}>
        <Figure label={t('{count, plural, one {# answer} other {# answers}}', { count: round.answers })}>
          {say(moneyOf(round.cash, game.currency))}
        </Figure>
        <Figure label={t('chase|Pot')}>{say(moneyOf(game.pot, game.currency))}</Figure>
        <ClockDesk clock={round.clock} toggle="chase.toggleClock" />
      </RoundBar>
      <QuickFire questions={game.secrets.questions} />
    </>
  );
}
