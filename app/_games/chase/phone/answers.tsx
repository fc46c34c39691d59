import { LETTERS, type Side } from '@/lib/games/chase/board';
import { rich, t } from '../../../_language/say';
import { PadButton } from '../../../_phone/pad-button';
import { ClockText } from '../../../_ui/clock-text';
import { FitMaths } from '../../../_ui/maths/maths';
import type { RoundProps } from '../props';

const LOOKS = { contestant: 'bg-team-deep', chaser: 'bg-rival-deep', audience: 'bg-ink-600' };

export function Answers({
  round: { turn },
  side,
}: Pick<RoundProps<'headToHead'>, 'round'> & { side: Side | 'audience' }) {
  const voting = side === 'audience';
  return (
    <>
      <FitMaths max={20} min={10} className="h-1/4 leading-tight font-semibold">
        {turn.text ?? t('Listen to the question.')}
      </FitMaths>
      <p className="h-7 text-center text-lg font-bold">
        {voting ? (
          turn.stage === 'revealing' ? (
            <span className="text-gold">{t('Quick, before the reveal!')}</span>
          ) : (
            t('Play along: tap your answer')
          )
        ) : turn.clock?.running ? (
          <span className="text-gold">
            {rich('Lock in! <seconds></seconds> s left', { seconds: <ClockText clock={turn.clock} bare /> })}
          </span>
        ) : (
          t('Tap to lock in')
        )}
      </p>
      {LETTERS.map((letter, place) => (
        <PadButton
          key={letter}
          action={voting ? 'chase.vote' : 'chase.lockIn'}
          params={{ letter }}
          chord={letter.toLowerCase()}
          label={`${letter}: ${turn.options?.[place] ?? (voting ? t('verb|vote') : t('verb|lock in'))}`}
          className={`flex flex-1 items-center justify-center gap-4 rounded-3xl px-4 py-2 ${LOOKS[side]}`}
        >
          <span className="headline text-5xl in-data-beside-stage:text-3xl">{letter}</span>
          {turn.options && (
            <FitMaths max={28} min={11} align="start" className="h-full flex-1 leading-tight font-bold">
              {turn.options[place]}
            </FitMaths>
          )}
        </PadButton>
      ))}
    </>
  );
}
