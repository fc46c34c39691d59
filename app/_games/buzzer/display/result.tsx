import { ordinal } from '@/lib/language/words';
import type { BuzzerDisplayView } from '@/lib/games/buzzer/views';
import { say, t } from '../../../_language/say';
import { Ranking, type Rank } from '../../../_display/ranking';
import { after, Confetti, StageSet, WinnerLine } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';
import { colourOf } from '../../../_ui/side-colour';
import { winLine } from '../../words';
import { Desk } from './studio';

const PODIUM = 3;

/** The winner stands in the middle. */
const COLUMNS = [2, 1, 3];

const ranksOf = (leaders: BuzzerDisplayView['leaders'], won: boolean) =>
  leaders.map(({ face, rank, name, score }): Rank => ({
    id: face,
    place: won ? rank : null,
    name,
    points: score,
    tone: won && rank === 1 ? 'gold' : 'off',
  }));

export function Result({ game }: { game: BuzzerDisplayView }) {
  const more = game.sides - game.leaders.length;
  if (game.winners === 0)
    return (
      <StageSet tone="house">
        <WinnerLine>{winLine(game)}</WinnerLine>
        <Ranking ranks={ranksOf(game.leaders, false)} more={more} className="mx-auto w-[1100px] flex-1" />
      </StageSet>
    );
  const rest = game.leaders.slice(PODIUM);
  return (
    <StageSet tone="house">
      <Confetti />
      <WinnerLine>{winLine(game)}</WinnerLine>
      <div className="flex min-h-0 flex-1 gap-[48px] pt-[20px]">
        <ol aria-label={t('Podium')} className="flex min-w-0 flex-1 items-end justify-center gap-[18px]">
          {game.leaders.slice(0, PODIUM).map(({ side, face, rank, name, score }, place) => (
            <Desk
              key={side}
              face={face}
              name={name}
              lit={rank === 1}
              size={84}
              className="enter-rise max-w-[440px] flex-1"
              style={{
                ...colourOf(side),
                ...after(0.6 - place * 0.25),
                order: COLUMNS[place],
                height: `${116 - rank * 18}%`,
              }}
            >
              <FitText max={110} min={32} className="h-[130px] shrink-0 font-black whitespace-nowrap">
                {score}
              </FitText>
              <p className="caption shrink-0 text-[40px]">{say(ordinal(rank))}</p>
            </Desk>
          ))}
        </ol>
        {rest.length > 0 && <Ranking ranks={ranksOf(rest, true)} more={more} className="w-[36%] justify-end!" />}
      </div>
    </StageSet>
  );
}
