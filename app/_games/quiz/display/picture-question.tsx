import type { Card, QuizDisplayView } from '@/lib/games/quiz/views/room';
import type { Media } from '@/lib/questions/question';
import { PictureStage } from '../../../_display/picture-stage';
import { ClockText } from '../../../_ui/clock-text';
import { FitMaths } from '../../../_ui/maths/maths';
import { taskOf, worthText } from '../words';
import { Tiles } from './tiles';

function Progress({ game: { scene, answered, entrants, clock } }: { game: QuizDisplayView }) {
  if (scene === 'reading') return <p className="headline lit shrink-0 text-[56px]">Get ready…</p>;
  return (
    <>
      <p className="shrink-0 text-right leading-none font-bold">
        <span className="block text-[56px] font-black">{`${answered} of ${Math.max(answered, entrants)}`}</span>{' '}
        <span className="text-mist">have answered</span>
      </p>
      {clock && (
        <ClockText clock={clock} bare className="min-w-[150px] text-right text-[108px] leading-none font-black" />
      )}
    </>
  );
}

/** Until answers close, a picture has most of the screen. */
export function PictureQuestion({ game, card, media }: { game: QuizDisplayView; card: Card; media: Media }) {
  const heading = [`Question ${card.number} of ${game.count}`, taskOf(card), worthText(game, card)];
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
