import { Check, X } from 'lucide-react';
import { isSpent, type Countdown } from '@/lib/timing/countdown';
import type { ChaseView } from '@/lib/games/chase/views';
import { countingStep, moneyOf, type Money } from '@/lib/money';
import { say, t } from '../../../_language/say';
import { classes } from '../../../_ui/classes';
import { ClockText } from '../../../_ui/clock-text';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import { TimeBar } from '../../../_ui/time-bar';
import { useCountUp } from '../../../_ui/use-count-up';

/** Counts up to the amount. */
export function Cash({
  amount,
  currency,
  size,
  className,
}: {
  amount: Money;
  currency: string;
  size: number;
  className: string;
}) {
  const shown = useCountUp(amount, (from, to) => countingStep(from, to, currency));
  return (
    <FitText
      max={size}
      min={24}
      className={classes('leading-none font-black font-stretch-110% whitespace-nowrap', className)}
    >
      {say(moneyOf(shown, currency))}
    </FitText>
  );
}

export function RoundClock({ clock, size }: { clock: Countdown; size: number }) {
  return (
    <div className="flex flex-col items-center gap-[16px]" style={{ fontSize: size }}>
      {isSpent(clock) ? (
        <p className="headline lit enter-slam text-gold flex h-[1.67em] items-center text-[0.6em]">{t('Time’s up')}</p>
      ) : (
        <ClockText clock={clock} className="lit leading-none font-black font-stretch-110%" />
      )}
      <TimeBar clock={clock} className="text-gold h-[14px] w-[860px] max-w-full" />
    </div>
  );
}

/** The whole team along the foot of the stage, with how each has done, and the pot. */
export function Bench({ game, playing }: { game: ChaseView; playing: string }) {
  return (
    <ul className="flex h-[108px] shrink-0 justify-center gap-[14px] *:max-w-[340px] *:min-w-0 *:flex-1">
      {game.contestants.map(({ id, name, result }) => (
        <li
          key={id}
          className={classes('glass flex items-center gap-[10px] px-[12px]', id === playing && 'border-team!')}
        >
          <Face id={id} size={72} />
          <div className="min-w-0 flex-1">
            <FitText
              max={36}
              min={18}
              className={classes('h-[46px] leading-none font-bold', result?.home === false && 'text-mist')}
            >
              {name}
            </FitText>
            {result && (
              <span
                className={classes(
                  'flex items-center justify-center gap-[4px] font-bold font-stretch-85%',
                  result.home ? 'text-good' : 'text-rival',
                )}
              >
                {result.home ? <Check size={32} strokeWidth={4} /> : <X size={32} strokeWidth={4} />}
                {result.home ? t('chase|Home') : t('chase|Caught')}
              </span>
            )}
          </div>
        </li>
      ))}
      <li className="glass border-gold! flex flex-col justify-center px-[16px] text-center">
        <span className="caption text-gold">{t('chase|Pot')}</span>
        <Cash amount={game.pot} currency={game.currency} size={44} className="h-[48px]" />
      </li>
    </ul>
  );
}
