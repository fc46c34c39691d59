import { Check, X } from 'lucide-react';
import { t } from '../../../_language/say';
import { Exhibit } from '../../../_display/media';
import { Plate } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import type { RoundProps } from '../props';

/** Nobody has to read to a computer Chaser, so the room follows its question and its answer here. */
export function Attempt({ game: { chaser, media }, round }: RoundProps<'finalChaser'>) {
  const { attempt, offered, teamSteps, chaserSteps } = round;
  const needs = t('steps|{chaser} needs {steps, plural, one {# more} other {# more}}', {
    chaser: chaser.name,
    steps: teamSteps - chaserSteps,
  });
  const right = attempt?.verdict === 'right';
  const Mark = right ? Check : X;
  return (
    <>
      <div className="glass flex min-h-0 w-full flex-1 gap-[24px] px-[36px] py-[20px]">
        {media && <Exhibit media={media} className={media.kind === 'sound' ? 'w-[160px]' : 'flex-1'} />}
        <FitText max={68} min={24} className={classes('flex-1 leading-[1.15] font-bold', !attempt && 'text-mist')}>
          {attempt ? (attempt.text ?? t('Listen carefully…')) : t('The questions come when the clock starts')}
        </FitText>
      </div>
      <div className="flex h-[112px] w-full shrink-0 gap-[16px]">
        {attempt?.verdict ? (
          <div
            className={classes(
              'plate enter-pop flex flex-[3] items-center gap-[20px] py-[8px]',
              right ? 'tone-good' : 'tone-off',
            )}
          >
            <FitText max={64} min={22} className="flex-1 self-stretch leading-[1.1] font-extrabold">
              {attempt.said ?? (right ? t('verdict|Right') : t('verb|Pass'))}
            </FitText>
            <Mark
              role="img"
              aria-label={right ? t('verdict|Right') : t('verdict|Wrong')}
              size={72}
              strokeWidth={4}
              className="shrink-0"
            />
          </div>
        ) : (
          <Plate tone="rival" size={64} className="flex-1">
            {needs}
          </Plate>
        )}
        {offered && (
          <Plate tone="gold" size={64} className="enter-pop flex-[2]">
            {t('Pushback chance!')}
          </Plate>
        )}
      </div>
    </>
  );
}
