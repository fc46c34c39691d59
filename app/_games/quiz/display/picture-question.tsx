import type { Card, QuizDisplayView } from '@/lib/games/quiz/views/room';
import type { Media } from '@/lib/questions/question';
import { rich, t } from '../../../_language/say';
import { PictureStage } from '../../../_display/picture-stage';
import { ClockText } from '../../../_ui/clock-text';
import { FitMaths } from '../../../_ui/maths/maths';
import { taskOf, worthText } from '../words';
import { Tiles } from './tiles';

function Progress({ game: { scene, answered, entrants, clock } }: { game: QuizDisplayView }) {
  if (scene === 'reading') return <p className="headline lit shrink-0 text-[56px]">{t('Get ready…')}</p>;
  return (
    <>
      <p className="shrink-0 text-right leading-none font-bold">
        {rich('{answered, plural, other {<big># of {total, number}</big> <small>have answered</small>}}', {
          answered,
          total: Math.max(answered, entrants),
          big: <span className="block text-[56px] font-black" />,
          small: <span className="text-mist" />,
        })}
      </p>
      {clock && (
        <ClockText clock={clock} bare className="min-w-[150px] text-right text-[108px] leading-none font-black" />
      )}
    </>
  );
}

/** Until answers close, a picture has most of the screen. */
export function PictureQuestion({ game, card, media }: { game: QuizDisplayView; card: Card; media: Media }) {
  const heading = [
    t('Question {number} of {count}', { number: card.number, count: game.count }),
    taskOf(card),
    worthText(game, card),
  ];
  return (
    <PictureStage
      tone="house"
      media={media}
      heading={heading.filter(Boolean).join(' · ')}
      caption={
        <FitMaths max={60} min={28} align="start" className="flex-1 leading-[1.05] font-extrabold">
          {card.text}
        </FitMaths>
      }
      aside={<Progress game={game} />}
    >
      {card.options.length > 0 && <Tiles game={game} card={card} slim />}
    </PictureStage>
  );
}
