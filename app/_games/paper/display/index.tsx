import type { PaperDisplayView } from '@/lib/games/paper/views';
import { Ranking, type Rank } from '../../../_display/ranking';
import { useRoundName } from '../../../_display/round-name';
import { Confetti, StageSet, WinnerLine } from '../../../_display/set';
import { figure, t } from '../../../_language/say';
import { FitText } from '../../../_ui/fit-text';
import type { DisplayUi } from '../../screens';
import { paperOverlay } from '../overlay';
import { paperScore } from '../sound';
import { winLine } from '../../words';
import { paperSet } from './set';
import { Sheet } from './sheet';

interface Props {
  game: PaperDisplayView;
}

const IN_A_COLUMN = 6;

function Progress({ game: { marked, sides } }: Props) {
  return (
    <div className="flex flex-col gap-[18px]">
      <div className="glass h-[48px] overflow-hidden">
        <i
          className="bg-gold block h-full origin-left transition-transform duration-500"
          style={{ transform: `scaleX(${marked / Math.max(1, sides)})` }}
        />
      </div>
      <p className="text-[48px] font-bold">
        {t('{marked, plural, other {# of {sheets, number} marked}}', { marked, sheets: sides })}
      </p>
    </div>
  );
}

function Sheets({ game }: Props) {
  const name = useRoundName(t('game|Paper round'));
  const writing = game.scene === 'writing';
  return (
    <StageSet key={game.scene} tone="house">
      <div className="mx-auto flex w-full max-w-[1640px] flex-1 items-center gap-[72px]">
        <Sheet writing={writing} className="enter-rise w-[34%] shrink-0 overflow-visible" />
        <div className="flex min-w-0 flex-1 flex-col gap-[28px]">
          <h1>
            <FitText max={140} min={48} align="start" className="headline lit h-[340px] items-end!">
              {name}
            </FitText>
          </h1>
          <p className="headline text-gold enter-rise text-[64px]">
            {writing ? t('Answers on paper') : t('Pens down')}
          </p>
          <div className="h-[220px]">
            {writing ? (
              <p className="text-[48px] font-bold">
                {game.inTeams ? t('Put your team’s name at the top.') : t('Put your name at the top.')}
                {game.outOf !== null && (
                  <span className="text-mist block">
                    {t('It is marked out of {most}.', { most: figure(game.outOf) })}
                  </span>
                )}
              </p>
            ) : (
              <Progress game={game} />
            )}
          </div>
        </div>
      </div>
    </StageSet>
  );
}

function Result({ game }: Props) {
  const name = useRoundName(t('game|Paper round'));
  const { leaders, winners, sides, outOf } = game;
  const ranks = leaders.map(({ face, place, name, total }, row): Rank => ({
    id: face,
    place: winners > 0 ? place : null,
    name,
    points: total,
    tone: row < winners ? 'gold' : 'off',
  }));
  const split = ranks.length > IN_A_COLUMN ? Math.ceil(ranks.length / 2) : ranks.length;
  const notes = [
    name,
    outOf !== null && t('full marks|out of {most}', { most: figure(outOf) }),
    sides > ranks.length && t('top {shown} of {total}', { shown: ranks.length, total: sides }),
  ];
  return (
    <StageSet tone={winners > 0 ? 'gold' : 'house'}>
      {winners > 0 && <Confetti />}
      <WinnerLine>{winLine(game)}</WinnerLine>
      <div className="flex min-h-0 flex-1 justify-center gap-[32px] *:max-w-[1100px] *:min-w-0 *:flex-1">
        <Ranking ranks={ranks.slice(0, split)} />
        {split < ranks.length && <Ranking ranks={ranks.slice(split)} />}
      </div>
      <FitText max={40} min={32} className="mt-[12px] h-[56px] shrink-0 font-bold">
        {notes.filter(Boolean).join(' · ')}
      </FitText>
    </StageSet>
  );
}

const Scene = ({ game }: Props) => (game.scene === 'over' ? <Result game={game} /> : <Sheets game={game} />);

export default { Scene, set: paperSet, score: paperScore, overlay: paperOverlay } satisfies DisplayUi<PaperDisplayView>;
