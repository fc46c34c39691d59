import { useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { LONGEST, MAX_INTERVAL_MINUTES, THEMES, type Theme } from '@/lib/room/stage/state';
import { say, t } from '../../_language/say';
import { callApi } from '../../_client/api';
import { kept } from '../../_client/kept';
import { Canvas } from '../../_display/canvas';
import { Plate, StageSet } from '../../_display/set';
import { BrandLogo } from '../../_ui/brand';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { Problem } from '../../_ui/problem';
import { ControlButton } from '../control-button';
import { LineSetting } from '../line-setting';
import { NumberSetting, Setting, SettingGroup } from '../setting';
import { UploadButton } from '../upload';
import { useDesk } from '../use-desk';
import { LanguageSetting } from './language-setting';

function Swatch({ theme, chosen, onChoose }: { theme: Theme; chosen: boolean; onChoose: () => void }) {
  return (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={onChoose}
      className={classes('rounded-xl p-1.5 text-sm font-semibold', chosen ? 'text-ink-950 bg-white' : 'bg-ink-800')}
    >
      <div aria-hidden>
        <Canvas theme={theme} className="stage-still relative mb-1 aspect-video rounded-lg bg-black">
          <StageSet tone="house">
            <p className="headline lit text-gold m-auto text-[280px]">{t('Quiz')}</p>
            <Plate tone="house" size={170} className="mx-auto mb-[80px] h-[280px] w-[1300px] [--point:100px]!">
              {t('Round one')}
            </Plate>
          </StageSet>
        </Canvas>
      </div>
      {say(THEMES[theme])}
    </button>
  );
}

function MakeDefault() {
  const { code, rehearsal } = useDesk().view;
  const [outcome, setOutcome] = useState<object | null>(null);
  const save = () => callApi<object>(`/rooms/${code}/default-brand`, { key: kept(`operator.${code}`), body: {} });
  if (rehearsal)
    return <p className="text-mist mt-3 text-sm">{t('What you try in a rehearsal stays in the rehearsal.')}</p>;
  return (
    <div className="mt-3 flex flex-wrap items-center gap-3 text-sm">
      <Button onClick={() => void save().then(setOutcome)}>{t('Make this the default')}</Button>
      {outcome instanceof Refusal ? (
        <Problem>{outcome.message}</Problem>
      ) : (
        <p aria-live="polite" className="text-mist">
          {outcome
            ? t('New rooms now start with this title, logo and theme.')
            : t('Gives new rooms this title, logo and theme.')}
        </p>
      )}
    </div>
  );
}

export function BrandSettings() {
  const { desk, view } = useDesk();
  const { brand } = view.preferences;
  const { messages, minutes } = view.staging;
  const [problem, setProblem] = useState<string | null>(null);
  const setBrand = (change: object) => desk.submit('room.setBrand', change);
  const setHolding = (change: object) => desk.submit('room.setHolding', change);
  return (
    <>
      <SettingGroup title={t('Your show')}>
        <LanguageSetting />
        <LineSetting
          label={t('Title')}
          value={brand.title}
          longest={LONGEST.title}
          onCommit={(title) => setBrand({ title })}
        />
        <Setting label={t('Logo')}>
          <div className="flex min-h-10 flex-wrap items-center gap-3">
            <BrandLogo brand={brand} className="h-10 max-w-40" />
            <UploadButton
              kind="picture"
              label={t('Choose a logo')}
              onAdded={(logo) => setBrand({ logo })}
              onProblem={setProblem}
            >
              {t('Choose a logo')}
            </UploadButton>
            {brand.logo && (
              <Button onClick={() => void setBrand({ logo: null }).then(setProblem)}>{t('Remove the logo')}</Button>
            )}
            <Problem className="text-sm">{problem}</Problem>
          </div>
        </Setting>
      </SettingGroup>
      <SettingGroup title={t('Theme')}>
        <div className="grid grid-cols-2 gap-3 md:grid-cols-5">
          {(Object.keys(THEMES) as Theme[]).map((theme) => (
            <Swatch
              key={theme}
              theme={theme}
              chosen={theme === brand.theme}
              onChoose={() => void desk.act('room.setBrand', { theme })}
            />
          ))}
        </div>
        <MakeDefault key={JSON.stringify(brand)} />
      </SettingGroup>
      <SettingGroup title={t('Holding screens')}>
        <LineSetting
          label={t('Starting-soon message')}
          value={messages.soon}
          longest={LONGEST.message}
          onCommit={(soon) => setHolding({ soon })}
        />
        <LineSetting
          label={t('Interval message')}
          value={messages.interval}
          longest={LONGEST.message}
          onCommit={(interval) => setHolding({ interval })}
        />
        <NumberSetting
          label={t('Minutes in the next interval')}
          value={minutes}
          min={1}
          max={MAX_INTERVAL_MINUTES}
          onCommit={(minutes) => setHolding({ minutes })}
        />
        <div className="mt-2 flex flex-wrap gap-2">
          {['room.startingSoon', 'room.interval', 'room.blackout'].map((control) => (
            <ControlButton key={control} control={control} />
          ))}
        </div>
      </SettingGroup>
    </>
  );
}
