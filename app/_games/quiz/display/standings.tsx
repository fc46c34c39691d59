import { useEffect, useState, type CSSProperties } from 'react';
import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { t } from '../../../_language/say';
import { useRoundName } from '../../../_display/round-name';
import { Confetti, Heading, StageSet, WinnerLine } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import { prefersStill } from '../../../_ui/motion';
import { TimeBar } from '../../../_ui/time-bar';
import { useCountUp } from '../../../_ui/use-count-up';
import { verdict, numberText } from '../words';

type Table = NonNullable<QuizDisplayView['standings']>;
type Leader = Table['leaders'][number];

/** Milliseconds for which the old scores stand, before the rows move. */
const OLD_SCORES = 600;

function useMoved(): boolean {
  const [moved, setMoved] = useState(prefersStill);
  useEffect(() => {
    const timer = setTimeout(setMoved, OLD_SCORES, true);
    return () => clearTimeout(timer);
  }, []);
  return moved;
}

function Score({ target }: { target: number }) {
  const whole = Math.trunc(target);
  const running = useCountUp(whole);
  return numberText(running === whole ? target : running);
}

function Row({ leader, row, rows, best }: { leader: Leader; row: number; rows: number; best: number }) {
  const { face, name, before } = leader;
  // Nothing of the new order shows until the rows move.
  const { place, score } = useMoved() ? leader : before;
  const climb = before.score === 0 ? 0 : before.place - place;
  const look = { '--from': Math.min(before.row, rows + 2) - row, '--share': Math.max(0, score) / (best || 1) };
  const first = place === 1 && score > 0;
  return (
    <li
      className={`quiz-tile quiz-mover flex max-h-[130px] min-h-0 flex-1 items-center gap-[24px] px-[20px] pb-[8px] [container-type:size] text-[48px] font-black ${first ? 'tone-gold' : 'tone-house'}`}
      style={look as CSSProperties}
    >
      <i className="quiz-share" />
      <b className="quiz-counter h-[76%] max-h-[80px] text-[32px] font-stretch-75%">{best > 0 ? place : '–'}</b>
      <Face id={face} size="min(96px, 100cqh - 6px)" />
      <FitText max={56} min={24} align="start" className="flex-1 self-stretch leading-none font-extrabold">
        {name}
      </FitText>
      {climb > 0 && <span className="text-good bg-ink-950 rounded-full px-[16px] text-[32px]">▲ {climb}</span>}
      <span className="min-w-[140px] text-right">
        <Score target={score} />
      </span>
    </li>
  );
}

/** Each row starts where it stood when the standings were last shown, and travels to its new place. */
export function Standings({ game, standings: { leaders, of, winners } }: { game: QuizDisplayView; standings: Table }) {
  const name = useRoundName(t('The quiz'));
  const over = game.scene === 'over';
  const notes = [
    name,
    t('{count, plural, one {# question} other {# questions}}', { count: game.revealed }),
    of > leaders.length && t('top {shown} of {total}', { shown: leaders.length, total: of }),
  ];
  return (
    <StageSet tone={over && winners > 0 ? 'gold' : 'house'}>
      {over && winners > 0 && <Confetti />}
      {over ? <WinnerLine>{verdict(game)}</WinnerLine> : <Heading>{t('The standings')}</Heading>}
      <ol
        aria-label={t('Standings')}
        className="mx-auto mt-[12px] flex min-h-0 w-full max-w-[1300px] flex-1 flex-col justify-center gap-[10px] overflow-hidden"
      >
        {leaders.map((leader, row) => (
          <Row key={leader.side} leader={leader} row={row} rows={leaders.length} best={leaders[0]?.score ?? 0} />
        ))}
      </ol>
      <FitText max={36} min={24} className="mt-[8px] h-[48px] shrink-0 font-bold">
        {notes.filter(Boolean).join(' · ')}
      </FitText>
      {game.clock && <TimeBar clock={game.clock} className="text-mist h-[6px]" />}
    </StageSet>
  );
}
