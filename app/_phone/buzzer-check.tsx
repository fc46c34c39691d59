import { t } from '../_language/say';
import { PadButton } from './pad-button';
import { PadLabel } from './pad-label';

export function BuzzerCheck({ tried }: { tried: boolean }) {
  return (
    <>
      <p role="status" className="px-2 text-center text-2xl font-black text-balance">
        {tried ? `✓ ${t('Your buzzer works')}` : t('Buzzer check: press it once')}
      </p>
      <PadButton
        repeats
        chord=" "
        action="room.tryBuzzer"
        className={`flex-1 rounded-[3rem] ${tried ? 'bg-good-deep' : 'bg-gold text-ink-950'}`}
      >
        <PadLabel>{t('on the big button|Buzz')}</PadLabel>
      </PadButton>
    </>
  );
}
