import { t } from '../../_language/say';
import { classes } from '../../_ui/classes';
import { Face } from '../../_ui/face';
import { FitText } from '../../_ui/fit-text';
import { after, StageSet } from '../set';
import { useLine } from '../use-line';
import type { SceneProps } from './props';

export function Introduction({ who, role }: SceneProps<'introduction'>) {
  const line = useLine(who.id);
  return (
    <section aria-label={t('Introduction')}>
      <StageSet tone="team">
        <i className="ceremony-band" />
        <div className="flex flex-1 items-center gap-[72px]">
          <div className="ceremony-ring enter-left flex shrink-0">
            <Face id={who.id} size={620} />
          </div>
          <div className="enter-right flex min-w-0 flex-1 flex-col gap-[8px] pb-[48px]" style={after(0.1)}>
            <p className="caption text-gold text-[44px]">{role}</p>
            <h1>
              <FitText max={170} min={48} align="start" className="headline lit h-[190px]">
                {who.name}
              </FitText>
            </h1>
            {line && (
              <FitText max={56} min={32} align="start" className="h-[140px] leading-[1.1] font-bold">
                {line}
              </FitText>
            )}
          </div>
        </div>
      </StageSet>
    </section>
  );
}

/** Seconds. The name lands on the fanfare's third hit. */
const NAMED = 1;

export function WalkOn({ who, role }: SceneProps<'walkOn'>) {
  const line = useLine(who.id);
  return (
    <section aria-label={t('Walk-on')}>
      <StageSet tone="rival">
        <div className="flex flex-1 flex-col items-center justify-center">
          <div
            className={classes('ceremony-doorway grid w-[560px] place-items-center', line ? 'h-[560px]' : 'h-[620px]')}
          >
            <span className="flex enter-pop mt-[40px]" style={after(NAMED - 0.2)}>
              <Face id={who.id} size={440} />
            </span>
            <i className="ceremony-door left-0 [--way:-1]" />
            <i className="ceremony-door right-0 [--way:1]" />
          </div>
          <p className="plate tone-rival caption flex h-[88px] w-[900px] items-center justify-center text-[48px]">
            {t('before a name|Your {seat} is', { seat: role })}
          </p>
          <h1 className="enter-slam w-full" style={after(NAMED)}>
            <FitText max={190} min={56} className="headline lit h-[220px]">
              {who.name}
            </FitText>
          </h1>
          {line && (
            <div className="enter-fade w-full" style={after(NAMED + 0.6)}>
              <FitText max={52} min={32} className="h-[90px] font-bold">
                {line}
              </FitText>
            </div>
          )}
        </div>
      </StageSet>
    </section>
  );
}
