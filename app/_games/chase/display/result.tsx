import type { ChaseDisplayView } from '@/lib/games/chase/views';
import { formatMoney } from '@/lib/money';
import { countOf } from '@/lib/words';
import { after, Confetti, StageSet } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import type { RoundProps } from '../props';
import { Honours } from './audience';
import { Track } from './final';
import { Cash } from './parts';

export function Result({ game, round }: RoundProps<'result', ChaseDisplayView>) {
  const { honours } = game.audience;
  const won = round.winner === 'team';
  const pot = formatMoney(game.pot, game.currency);
  return (
    <StageSet tone={won ? 'gold' : 'rival'} className="enter-fade">
      {won ? <Confetti /> : <div className="chase-stripes" />}
      <div
        className={`flex flex-1 flex-col items-center justify-center pt-[64px] ${honours ? 'gap-[14px]' : 'gap-[44px]'}`}
      >
        {!won && !honours && <Face id={game.chaser.id} size={220} className="enter-pop" />}
        <h1 className="enter-slam w-full">
          <FitText
            max={200}
            min={56}
            className={`headline lit ${honours ? (won ? 'h-[140px]' : 'h-[220px]') : 'h-[240px]'}`}
          >
            {won ? game.teamName : game.chaser.name} wins!
          </FitText>
        </h1>
        {won ? (
          <>
            <div
              className={`plate tone-gold enter-pop flex w-[1040px] py-[16px] [--point:72px]! ${honours ? 'h-[140px]' : 'h-[220px]'}`}
              style={after(0.3)}
            >
              <Cash amount={game.pot} currency={game.currency} size={170} className="flex-1" />
            </div>
            <ul className="flex w-full justify-center gap-[20px]">
              {round.shares.map(({ id, name, amount }, place) => (
                <li
                  key={id}
                  className={`glass enter-rise flex max-w-[520px] min-w-0 flex-1 items-center gap-[12px] px-[16px] ${honours ? 'py-[4px]' : 'py-[20px]'}`}
                  style={after(0.6 + place * 0.15)}
                >
                  <Face id={id} size={round.shares.length > 3 ? 96 : 132} />
                  <div className="min-w-0 flex-1">
                    {' '}
                    <FitText max={52} min={22} className="h-[76px] leading-none font-extrabold">
                      {name}
                    </FitText>
                    <Cash amount={amount} currency={game.currency} size={64} className="text-gold h-[72px]" />
                  </div>
                </li>
              ))}
            </ul>
            <FitText max={48} min={32} className="h-[64px] w-full font-bold">
              {game.chaser.name} fell {countOf(round.teamSteps - round.chaserSteps, 'step')} short
            </FitText>
          </>
        ) : (
          <>
            <Track teamSteps={round.teamSteps} chaserSteps={round.chaserSteps} />
            <FitText max={60} min={32} className="h-[160px] w-full font-bold">
              {round.secondsLeft > 0
                ? `Caught with ${countOf(round.secondsLeft, 'second')} to spare.`
                : 'Caught on the last second.'}{' '}
              {game.pot > 0 && `The ${pot} is gone.`}
              {round.attempt?.said && ` The winning answer: ${round.attempt.said}`}
            </FitText>
          </>
        )}
        {honours && <Honours honours={honours} />}
      </div>
    </StageSet>
  );
}
