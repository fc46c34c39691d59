import { HOME, OFFERS, STARTING_STEP } from '@/lib/games/chase/board';
import { formatMoney } from '@/lib/money';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { Secret } from '../../../_console/secret';
import { useDesk } from '../../../_console/use-desk';
import { Amount, type PanelProps } from './parts';

const NAMES = { high: 'the higher offer', middle: 'the cash built', low: 'the lower offer' };

export function Offers({ game, round }: PanelProps<'offers'>) {
  const { desk } = useDesk();
  return (
    <>
      <RoundBar round="The offers" who={`${round.contestant.name} v ${game.chaser.name}`}>
        <Figure label="Pot">{formatMoney(game.pot, game.currency)}</Figure>
      </RoundBar>
      <ul className="card divide-ink-700 flex flex-1 flex-col divide-y px-8">
        {OFFERS.map((offer) => {
          const amount = (
            <Amount
              label={NAMES[offer]}
              amount={game.secrets.offers?.[offer] ?? 0}
              currency={game.currency}
              onCommit={(next) => desk.submit('chase.setOffer', { offer, amount: next })}
            />
          );
          const proposed = !round.offers && offer !== 'middle';
          return (
            <li key={offer} className="flex flex-1 items-center justify-between gap-6">
              <p className="text-2xl font-bold first-letter:uppercase">
                {NAMES[offer]}
                <span className="text-mist block text-base font-normal">
                  {HOME - STARTING_STEP[offer]} steps from home
                  {proposed && `. ${game.computer ? 'The computer’s' : 'A proposal'}, which the room cannot see yet`}
                </span>
              </p>
              <div className="text-5xl font-extrabold">{proposed ? <Secret>{amount}</Secret> : amount}</div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
