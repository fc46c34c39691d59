import { moneyOf } from '@/lib/money';
import type { ChaseDisplayView } from '@/lib/games/chase/views';
import { say, t } from '../../../_language/say';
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
  const pot = say(moneyOf(game.pot, game.currency));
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
            {won ? t('{team} wins!', { team: game.teamName }) : t('{player} wins!', { player: game.chaser.name })}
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
              {t('{chaser} fell {count, plural, one {# step} other {# steps}} short', {
                chaser: game.chaser.name,
                count: round.teamSteps - round.chaserSteps,
              })}
            </FitText>
          </>
        ) : (
          <>
            <Track teamSteps={round.teamSteps} chaserSteps={round.chaserSteps} />
            <FitText max={60} min={32} className="h-[160px] w-full font-bold">
              {round.secondsLeft > 0
                ? t('Caught with {count, plural, one {# second} other {# seconds}} to spare.', {
                    count: round.secondsLeft,
                  })
                : t('Caught on the last second.')}{' '}
              {game.pot > 0 && t('The {amount} is gone.', { amount: pot })}
              {round.attempt?.said && ` ${t('The winning answer: {answer}', { answer: round.attempt.said })}`}
            </FitText>
          </>
        )}
        {honours && <Honours honours={honours} />}
      </div>
    </StageSet>
  );
}
