import { after, Heading, Plate, StageSet } from '../../../_display/set';
import type { RoundProps } from '../props';
import { Bench, Cash, RoundClock } from './parts';

export function CashBuilder({ game, round }: RoundProps<'cashBuilder'>) {
  return (
    <StageSet tone="team">
      <Heading>Cash Builder</Heading>
      <div className="flex flex-1 flex-col items-center justify-evenly">
        <Plate tone="team" size={72} className="enter-rise h-[116px] w-[820px]">
          {round.contestant.name}
        </Plate>
        <div
          className="plate tone-gold enter-pop flex h-[300px] w-[1240px] py-[20px] [--point:96px]!"
          style={after(0.15)}
        >
          <Cash amount={round.cash} currency={game.currency} size={220} className="flex-1" />
        </div>
        <RoundClock clock={round.clock} size={150} />
      </div>
      <Bench game={game} playing={round.contestant.id} />
    </StageSet>
  );
}
