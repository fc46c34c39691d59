import { moneyOf } from '@/lib/money';
import { msg, type Words } from '@/lib/language/words';
import { HOME, OFF_BOARD, STARTING_STEP, type Offer } from '@/lib/games/chase/board';
import { say, t } from '../../../_language/say';
import { after, Heading, Plate, StageSet, type Tone } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import type { RoundProps } from '../props';
import { Board, Step } from './board';
import { Bench } from './parts';

const LOOKS: Record<Offer, { name: Words; tone: Tone; delay: number }> = {
  low: { name: msg('offer|Lower'), tone: 'house', delay: 0 },
  middle: { name: msg('chase|Cash built'), tone: 'team', delay: 0 },
  high: { name: msg('offer|Higher'), tone: 'gold', delay: 0.45 },
};

function OfferStep({ offer, amount }: { offer: Offer; amount: string }) {
  const { name, tone, delay } = LOOKS[offer];
  const step = STARTING_STEP[offer];
  const row = { ...after(delay), top: `${(step * 100) / (HOME + 1)}%`, height: `${100 / (HOME + 1)}%` };
  return (
    <>
      <Step step={step} tone={tone} className="enter-pop" style={after(delay)}>
        {amount}
      </Step>
      <p
        className="enter-fade caption absolute right-full flex items-center pr-[16px] text-[36px] whitespace-nowrap"
        style={row}
      >
        {say(name)}
      </p>
      <p
        className="enter-fade text-mist absolute left-full flex items-center pl-[16px] text-[36px] font-semibold whitespace-nowrap"
        style={row}
      >
        {t('{steps, plural, one {# step} other {# steps}} from home', { steps: HOME - step })}
      </p>
    </>
  );
}

export function Offers({ game, round: { contestant, cash, offers } }: RoundProps<'offers'>) {
  const money = (amount: number) => say(moneyOf(amount, game.currency));
  return (
    <StageSet tone="house">
      <Heading>{t('The offers')}</Heading>
      <div className="relative flex flex-1 justify-center pt-[8px] pb-[28px]">
        <Board chaser={OFF_BOARD} className="enter-rise w-[720px]">
          <OfferStep offer="middle" amount={money(cash)} />
          {offers && <OfferStep offer="low" amount={money(offers.low)} />}
          {offers && <OfferStep offer="high" amount={money(offers.high)} />}
        </Board>
        {(
          [
            [t('Contestant'), contestant, 'team', 'left-0'],
            [t('Chaser'), game.chaser, 'rival', 'right-0'],
          ] as const
        ).map(([role, { id, name }, tone, side]) => (
          <div
            key={tone}
            className={`enter-rise absolute bottom-[24px] w-[calc(50%-340px)] text-center ${side}`}
            style={after(0.2)}
          >
            <p className="mb-[6px] flex flex-col items-center gap-[4px]">
              <Face id={id} size={170} />
              <span className="caption text-mist">{role}</span>
            </p>
            <Plate tone={tone} size={60} className="h-[116px]">
              {name}
            </Plate>
          </div>
        ))}
      </div>
      <Bench game={game} playing={contestant.id} />
    </StageSet>
  );
}
