import { moneyOf } from '@/lib/money';
import { msg } from '@/lib/language/words';
import { HOME, OFFERS, STARTING_STEP } from '@/lib/games/chase/board';
import { say, t } from '../../../_language/say';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { Secret } from '../../../_console/secret';
import { useDesk } from '../../../_console/use-desk';
import { Amount, type PanelProps } from './parts';

const NAMES = { high: msg('The higher offer'), middle: msg('The cash built'), low: msg('The lower offer') };

export function Offers({ game, round }: PanelProps<'offers'>) {
  const { desk } = useDesk();
  return (
    <>
      <RoundBar
        round={t('The offers')}
        who={t('{name} v {chaser}', { name: round.contestant.name, chaser: game.chaser.name })}
      >
        <Figure label={t('chase|Pot')}>{say(moneyOf(game.pot, game.currency))}</Figure>
      </RoundBar>
      <ul className="card divide-ink-700 flex flex-1 flex-col divide-y px-8">
        {OFFERS.map((offer) => {
          const amount = (
            <Amount
              name={offer}
              amount={game.secrets.offers?.[offer] ?? 0}
              currency={game.currency}
              onCommit={(next) => desk.submit('chase.setOffer', { offer, amount: next })}
            />
          );
          const proposed = !round.offers && offer !== 'middle';
          return (
            <li key={offer} className="flex flex-1 items-center justify-between gap-6">
              <p className="text-2xl font-bold">
                {say(NAMES[offer])}
                <span className="text-mist block text-base font-normal">
                  {t('{steps, plural, one {# step} other {# steps}} from home', { steps: HOME - STARTING_STEP[offer] })}
                  {proposed &&
                    `. ${game.computer ? t('offer|The computer’s, which the room cannot see yet') : t('A proposal, which the room cannot see yet')}`}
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
