import { moneyOf } from '@/lib/money';
import type { Countdown } from '@/lib/timing/countdown';
import { t } from '../../../_language/say';
import { useTimeLeft } from '../../../_client/use-time-left';
import { after, Heading, Plate, StageSet } from '../../../_display/set';
import { useLine } from '../../../_display/use-line';
import { classes } from '../../../_ui/classes';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import type { RoundProps } from '../props';
import { Bench, Cash, RoundClock } from './parts';

const LAMPS = 60;

/** A ring of lamps that go out with the clock. */
function Dial({ clock }: { clock: Countdown }) {
  const left = useTimeLeft(clock);
  const lit = Math.ceil((LAMPS * left) / clock.length);
  const colour = clock.running && left <= 10_000 ? 'fill-gold' : 'fill-team';
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className="absolute inset-0">
      {Array.from({ length: LAMPS }, (_, lamp) => (
        <rect
          key={lamp}
          x={-1.4}
          y={-50}
          width={2.8}
          height={7}
          rx={1.4}
          transform={`rotate(${(-360 * lamp) / LAMPS})`}
          className={lamp < lit ? colour : 'fill-white/15'}
        />
      ))}
    </svg>
  );
}

const LEAST_BARS = 10;
const MOST_BARS = 30;

/** A bar of gold drops on the pile for each right answer. */
function Pile({ answers }: { answers: number }) {
  const slots = Math.min(MOST_BARS, Math.max(LEAST_BARS, answers + 1));
  return (
    <div className="flex w-[220px] shrink-0 flex-col gap-[12px] self-stretch py-[28px]">
      <div aria-hidden className="flex flex-1 flex-col-reverse gap-[6px]">
        {Array.from({ length: slots }, (_, bar) => (
          <i key={`${bar} ${bar < answers}`} className={classes('chase-bar', bar < answers && 'chase-bar-won')} />
        ))}
      </div>
      <p className="text-center text-[48px] font-black">
        {t('answers|{answers, plural, one {# right} other {# right}}', { answers })}
      </p>
    </div>
  );
}

export function CashBuilder({ game, round: { contestant, clock, cash, answers } }: RoundProps<'cashBuilder'>) {
  const line = useLine(contestant.id);
  return (
    <StageSet tone="team">
      <Heading>{t('Cash Builder')}</Heading>
      <div className="flex min-h-0 flex-1 items-center gap-[40px]">
        <div className="enter-rise flex w-[460px] shrink-0 flex-col gap-[16px]">
          <div className="relative grid size-[460px] place-items-center">
            <Dial clock={clock} />
            <Face id={contestant.id} size={370} />
          </div>
          <Plate tone="team" size={68} className="h-[108px]">
            {contestant.name}
          </Plate>
          {line && (
            <FitText max={36} min={24} className="text-mist h-[120px] leading-[1.1] font-semibold">
              {line}
            </FitText>
          )}
        </div>
        <div className="flex min-w-0 flex-1 flex-col gap-[20px]">
          <div className="plate tone-gold enter-pop flex h-[280px] py-[20px] [--point:64px]!" style={after(0.15)}>
            <Cash amount={cash} currency={game.currency} size={200} className="flex-1" />
          </div>
          <FitText max={44} min={28} className="text-gold mb-[16px] h-[56px] font-bold">
            {t('{amount} for each right answer', { amount: moneyOf(game.perAnswer, game.currency) })}
          </FitText>
          <RoundClock clock={clock} size={190} />
        </div>
        <Pile answers={answers} />
      </div>
      <Bench game={game} playing={contestant.id} />
    </StageSet>
  );
}
