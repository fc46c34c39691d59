import type { CSSProperties } from 'react';
import type { Card, QuizDisplayView } from '@/lib/games/quiz/views/room';
import { t } from '../../../_language/say';
import { Exhibit } from '../../../_display/media';
import { Heading, StageSet } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';
import { FitMaths } from '../../../_ui/maths/maths';
import { taskOf, worthText } from '../words';
import { Foot } from './foot';
import { NumberLine } from './number-line';
import { Tiles } from './tiles';
import { Written } from './written';

interface Props {
  game: QuizDisplayView;
  card: Card;
}

function QuestionCard({ game, card }: Props) {
  const { media, solution } = game;
  const explanation = solution?.explanation;
  const seen = media?.kind !== 'sound';
  return (
    <section
      aria-label={t('Question')}
      className="quiz-card enter-rise mb-[24px] flex min-h-0 flex-1 gap-[36px] p-[32px]"
    >
      {media && <Exhibit media={media} className={seen ? 'flex-[1.3]' : 'bg-ink-800 w-[220px] rounded-[20px]'} />}
      <div className="flex min-w-0 flex-1 flex-col gap-[10px]">
        {!solution && (
          <FitText max={32} min={20} className="caption h-[44px] shrink-0 opacity-75">
            {[taskOf(card), worthText(game, card)].filter(Boolean).join(' · ')}
          </FitText>
        )}
        <FitMaths max={explanation ? 56 : 88} min={24} className="flex-1 leading-[1.1] font-extrabold">
          {card.text}
        </FitMaths>
        {explanation && (
          <FitMaths
            max={46}
            min={20}
            className="enter-fade flex-1 border-t-[3px] border-current/20 leading-[1.15] font-semibold"
          >
            {explanation}
          </FitMaths>
        )}
      </div>
    </section>
  );
}

const SPARKS = ['#ffc83d', '#fff', '#5cf0a4', '#45c4ff'];

/** The more of the room that got it, the bigger the burst. */
function Burst({ share }: { share: number }) {
  return Array.from({ length: Math.round(14 + 30 * share) }, (_, spark) => {
    const [angle, reach] = [spark * 2.4, 380 + ((spark * 97) % 420)];
    const flight = { '--x': `${1.3 * reach * Math.cos(angle)}px`, '--y': `${0.7 * reach * Math.sin(angle)}px` };
    const style = { ...flight, background: SPARKS[spark % SPARKS.length] } as CSSProperties;
    return <i key={spark} className="quiz-spark" style={style} />;
  });
}

export function Question({ game, card, suspense }: Props & { suspense: boolean }) {
  const { tally, solution, entrants, count } = game;
  const cheered = tally !== null && tally.right > 0 && !card.voided;
  return (
    <StageSet tone={cheered ? 'good' : 'house'}>
      <Heading>{t('Question {number} of {count}', { number: card.number, count: count })}</Heading>
      <div data-suspense={suspense || undefined} className="flex min-h-0 flex-1 flex-col gap-[18px] pt-[12px]">
        <QuestionCard game={game} card={card} />
        {card.options.length > 0 && <Tiles game={game} card={card} />}
        {solution && tally && card.options.length === 0 && (
          <div className="flex shrink-0 flex-col gap-[18px]">
            <Written answer={solution.answer} picked={tally.picked} />
            {tally.line && tally.line.guesses.length > 0 && <NumberLine {...tally.line} />}
          </div>
        )}
        <Foot game={game} />
      </div>
      {cheered && <Burst share={Math.min(1, tally.right / Math.max(1, entrants))} />}
    </StageSet>
  );
}
