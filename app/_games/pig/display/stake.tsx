import { msg } from '@/lib/language/words';
import { FitText } from '../../../_ui/fit-text';

/** The one thing that the room should look at: what is at stake, or what became of it. */
export function Stake({ figure, caption }: { figure: string | number; caption: string }) {
  return (
    <div className="min-w-0 text-center">
      <div key={figure} className={typeof figure === 'number' ? 'enter-pop' : 'enter-slam'}>
        <FitText max={250} min={80} className="headline lit h-[250px] leading-none! whitespace-nowrap">
          {figure}
        </FitText>
      </div>
      <FitText max={52} min={28} className="h-[68px] font-bold">
        {caption}
      </FitText>
    </div>
  );
}

export const BUST_WORDS = { bust: msg('pig|Bust!'), wipe: msg('pig|Wipeout!') };
