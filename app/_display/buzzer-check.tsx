import type { DisplayView } from '@/lib/protocol';
import { t } from '../_language/say';
import { Face } from '../_ui/face';
import { FitText } from '../_ui/fit-text';
import { Plate, StageSet } from './set';

const EARLIER_SHOWN = 15;

/** The latest press has the middle of the stage, so that everyone sees their own name land. */
export function BuzzerCheck({ players, tried }: { players: DisplayView['players']; tried: string[] }) {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const [latest, ...earlier] = tried.filter((id) => names.has(id)).reverse();
  return (
    <StageSet tone="house">
      <h1 className="mt-[72px]">
        <FitText max={110} min={64} className="headline lit h-[140px] whitespace-nowrap">
          {t('Fingers on buzzers')}
        </FitText>
      </h1>
      <div className="grid flex-1 place-items-center">
        {latest ? (
          <div key={latest} className="enter-slam flex items-center gap-[32px]">
            <Face id={latest} size={210} />
            <Plate tone="gold" size={120} className="h-[210px] w-[1000px] [--point:64px]!">
              {names.get(latest)}
            </Plate>
          </div>
        ) : (
          <p className="text-[64px] font-bold">{t('Press the button on your phone')}</p>
        )}
      </div>
      <ul className="flex h-[260px] flex-wrap content-start justify-center gap-y-[12px]">
        {earlier.slice(0, EARLIER_SHOWN).map((id) => (
          <li key={id} className="w-1/5 px-[6px]">
            <Plate tone="good" size={40} className="h-[76px] [--point:22px]!">
              {names.get(id)}
            </Plate>
          </li>
        ))}
      </ul>
      <p className="h-[52px] text-center text-[40px] font-semibold">
        {earlier.length > 0 &&
          t('{count, plural, one {# buzzer} other {# buzzers}} working', { count: earlier.length + 1 })}
      </p>
    </StageSet>
  );
}
