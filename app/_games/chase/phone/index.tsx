import { moneyOf } from '@/lib/money';
import type { ChaseSeatView, ChaseView } from '@/lib/games/chase/views';
import { say, t } from '../../../_language/say';
import { Waiting } from '../../../_phone/waiting';
import { ClockText } from '../../../_ui/clock-text';
import type { PhoneUi } from '../../screens';
import { FinalPad, ResultPad } from './final';
import { HeadToHeadPad, OffersPad } from './head-to-head';
import { Tally } from './play-along';

interface Props {
  game: ChaseView;
  seat: ChaseSeatView | null;
  me: string;
}

function Round({ game, seat, me }: Props) {
  const { round } = game;
  switch (round.phase) {
    case 'cashBuilder': {
      const mine = round.contestant.id === me;
      return (
        <Waiting title={say(moneyOf(round.cash, game.currency))} tone={mine ? 'bg-team-deep' : undefined}>
          <p>
            {mine
              ? t('Your Cash Builder. Answer out loud!')
              : t('{name} is in the Cash Builder.', { name: round.contestant.name })}
          </p>
          <ClockText clock={round.clock} className="mt-2.5 block text-5xl leading-tight font-black" />
        </Waiting>
      );
    }
    case 'offers':
      return <OffersPad game={game} round={round} me={me} />;
    case 'headToHead':
      return <HeadToHeadPad game={game} round={round} me={me} letter={seat?.letter ?? null} />;
    case 'result':
      return <ResultPad game={game} round={round} me={me} />;
    default:
      return <FinalPad game={game} round={round} me={me} pressed={seat?.buzzed ?? false} />;
  }
}

function Pad(props: Props) {
  const { phase } = props.game.round;
  const tally = props.seat?.tally;
  const contestant = props.game.contestants.some(({ id }) => id === props.me);
  return (
    <>
      <Round {...props} />
      {tally && (phase === 'headToHead' || phase === 'result') && <Tally tally={tally} contestant={contestant} />}
    </>
  );
}

export default { Pad } satisfies PhoneUi<ChaseView, ChaseSeatView>;
