import { HOME, OFF_BOARD, STARTING_STEP, type Offer } from '@/lib/games/chase/board';
import { formatMoney } from '@/lib/money';
import { after, Heading, Plate, StageSet, type Tone } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import type { RoundProps } from '../props';
import { Board, Step } from './board';
import { Bench } from './parts';

const LOOKS: Record<Offer, { name: string; tone: Tone; delay: number }> = {
  low: { name: 'Lower', tone: 'house', delay: 0 },
  middle: { name: 'Cash built', tone: 'team', delay: 0 },
  high: { name: 'Higher', tone: 'gold', delay: 0.45 },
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
        {name}
      </p>
      <p
        className="enter-fade text-mist absolute left-full flex items-center pl-[16px] text-[36px] font-semibold whitespace-nowrap"
        style={row}
      >
        {HOME - step} steps from home
      </p>
    </>
  );
}

export function Offers({ game, round: { contestant, cash, offers } }: RoundProps<'offers'>) {
  const money = (amount: number) => formatMoney(amount, game.currency);
  return (
    <StageSet tone="house">
      <Heading>The offers</Heading>
      <div className="relative flex flex-1 justify-center pt-[8px] pb-[28px]">
        <Board chaser={OFF_BOARD} className="enter-rise w-[720px]">
          <OfferStep offer="middle" amount={money(cash)} />
          {offers && <OfferStep offer="low" amount={money(offers.low)} />}
          {offers && <OfferStep offer="high" amount={money(offers.high)} />}
        </Board>
        {(
          [
            ['Contestant', contestant, 'team', 'left-0'],
            ['Chaser', game.chaser, 'rival', 'right-0'],
          ] as const
        ).map(([role, { id, name }, tone, side]) => (
          <div
            key={role}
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
