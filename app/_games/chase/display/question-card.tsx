import { Check } from 'lucide-react';
import { LETTERS, SIDES, type Side } from '@/lib/games/chase/board';
import type { ChaseDisplayView, RoundView } from '@/lib/games/chase/views';
import type { Media } from '@/lib/questions/question';
import { t } from '../../../_language/say';
import { Exhibit } from '../../../_display/media';
import { after } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { FitMaths } from '../../../_ui/maths/maths';
import { Share } from './audience';

interface Props {
  turn: RoundView<'headToHead'>['turn'];
  names: Record<Side, string>;
  audience: ChaseDisplayView['audience'];
}

function Answer({ turn: { options, revealed }, names, audience, place }: Props & { place: 0 | 1 | 2 }) {
  const letter = LETTERS[place];
  const right = revealed.correct === letter;
  const choosers = SIDES.filter((side) => revealed[side] === letter);
  const tone = right
    ? 'tone-good'
    : choosers[0] === 'contestant'
      ? 'tone-team'
      : choosers[0]
        ? 'tone-rival'
        : 'tone-off';
  return (
    <li
      className={classes('plate enter-rise flex min-h-0 flex-1 items-center gap-[24px] py-[12px]', tone)}
      style={after(place * 0.12)}
    >
      <span className="headline text-gold w-[64px] text-center text-[64px]">{letter}</span>
      <FitMaths max={60} min={22} align="start" className="flex-1 self-stretch leading-[1.1] font-bold">
        {options?.[place]}
      </FitMaths>
      {choosers.length > 0 && (
        <span className="flex flex-col items-end gap-[6px]">
          {choosers.map((side) => (
            <span
              key={side}
              dir="auto"
              className={classes(
                'enter-pop truncate rounded-full border-[3px] border-white px-[20px] font-extrabold',
                audience.split ? 'max-w-[260px]' : 'max-w-[320px]',
                side === 'chaser' ? 'bg-rival-deep' : 'bg-team-deep',
              )}
            >
              {names[side]}
            </span>
          ))}
        </span>
      )}
      {right && <Check aria-label={t('verdict|Correct')} size={72} strokeWidth={4} className="enter-slam shrink-0" />}
      {audience.split && <Share count={audience.split[letter]} votes={audience.votes} />}
    </li>
  );
}

export function QuestionCard({ turn, names, audience, media }: Props & { media: Media | null }) {
  // A picture or video has the answers' room too, until they come.
  const pictured = media !== null && media.kind !== 'sound';
  const whole = pictured && turn.stage === 'question';
  return (
    <>
      <div
        className={classes(
          'glass enter-rise flex min-h-0 gap-[24px] px-[36px] py-[20px]',
          pictured ? 'flex-[8]' : 'flex-[5]',
          whole && 'flex-col',
        )}
      >
        {media && <Exhibit media={media} className={whole ? 'flex-[3]' : pictured ? 'flex-1' : 'w-[160px]'} />}
        <FitMaths max={68} min={24} className="flex-1 leading-[1.15] font-bold">
          {turn.text ?? t('Listen carefully…')}
        </FitMaths>
      </div>
      <ul className={classes('mt-[8px] flex min-h-0 flex-col gap-[14px]', !whole && 'flex-[7]')}>
        {turn.stage !== 'question' &&
          ([0, 1, 2] as const).map((place) => (
            <Answer key={place} turn={turn} names={names} audience={audience} place={place} />
          ))}
      </ul>
    </>
  );
}
