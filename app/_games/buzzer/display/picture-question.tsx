import { listOf } from '@/lib/language/words';
import type { BuzzerDisplayView } from '@/lib/games/buzzer/views';
import type { Media } from '@/lib/questions/question';
import { t } from '../../../_language/say';
import { PictureStage } from '../../../_display/picture-stage';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import { FitMaths } from '../../../_ui/maths/maths';
import { Options } from './options';

/** Until someone buzzes, a picture has the desks' room. */
export function PictureQuestion({ game, media }: { game: BuzzerDisplayView; media: Media }) {
  const { card, number, rules, early, falseStarts } = game;
  const live = game.scene === 'open';
  return (
    <PictureStage
      tone={live ? 'good' : 'house'}
      media={media}
      heading={t('Question {number} of {total}', { number, total: rules.questions })}
      caption={
        <FitMaths max={60} min={28} align="start" className="flex-1 leading-[1.05] font-bold">
          {card?.text ?? ''}
        </FitMaths>
      }
      aside={
        <div className="flex w-[400px] shrink-0 flex-col self-stretch py-[6px]">
          <FitText max={96} min={40} className={classes('headline flex-1', live ? 'lit text-good' : 'text-mist')}>
            {live ? t('verb|Buzz!') : t('verb|Wait…')}
          </FitText>
          {early.length > 0 && (
            <FitText max={32} min={20} className="text-rival h-[48px] shrink-0 leading-none font-bold">
              {t('False start: {names}', { names: listOf(early, falseStarts) })}
            </FitText>
          )}
        </div>
      }
    >
      {card && card.options.length > 0 && <Options options={card.options} slim />}
    </PictureStage>
  );
}
