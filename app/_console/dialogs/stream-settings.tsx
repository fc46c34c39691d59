import { useState } from 'react';
import { LONGEST } from '@/lib/room/stage/state';
import { say, t } from '../../_language/say';
import { PART_NAMES, PARTS, readSwitches, writeSwitches } from '../../_overlay/switches';
import { ControlButton } from '../control-button';
import { LineSetting } from '../line-setting';
import { Secret } from '../secret';
import { SettingGroup } from '../setting';
import { useDesk } from '../use-desk';

export function StreamSettings() {
  const { desk, view } = useDesk();
  const [switches, setSwitches] = useState(() => readSwitches(''));
  const { title, detail, shown } = view.staging.lowerThird;
  const type = (change: object) => desk.submit('room.setLowerThird', change);
  const path = `/overlay/${view.code}${writeSwitches(switches)}`;
  // This console's own address outlasts a change of Wi-Fi, which the phones' may not.
  const addresses = [
    [t('On this computer'), location.origin],
    ...(view.address === location.origin ? [] : [[t('computer|On another'), view.address]]),
  ];
  const fields = addresses.map(([where, origin]) => (
    <label key={where} className="grid items-center gap-x-3 py-1 sm:grid-cols-[13rem_1fr]">
      {where}
      <input readOnly value={origin + path} onFocus={(event) => event.target.select()} className="field" />
    </label>
  ));
  return (
    <>
      <SettingGroup title={t('Remote guests')}>
        <label className="flex items-center gap-2 py-1">
          <input
            type="checkbox"
            checked={view.stageOnPhones}
            onChange={(event) => void desk.act('room.stageOnPhones', { on: event.target.checked })}
            className="accent-gold size-5"
          />
          {t('Show the stage on phones')}
        </label>
        <p className="text-mist text-sm">
          {t('Each player’s phone or laptop shows what the display does, with its sound, beside their controls.')}
        </p>
      </SettingGroup>
      <SettingGroup title={t('The overlay’s address')}>
        <p className="mb-2">
          {t('In OBS, add a Browser source with this address, 1920 wide and 1080 high. Its background is transparent.')}
        </p>
        {view.codeHidden ? <Secret>{fields}</Secret> : fields}
        <div className="mt-1 flex flex-wrap gap-x-6">
          {PART_NAMES.map((name) => (
            <label key={name} className="flex items-center gap-2 py-2">
              <input
                type="checkbox"
                checked={switches[name]}
                onChange={(event) => setSwitches({ ...switches, [name]: event.target.checked })}
                className="accent-gold size-5"
              />
              {say(PARTS[name].label)}
            </label>
          ))}
        </div>
        <p className="text-mist text-sm">{t('These change the address, so copy it again afterwards.')}</p>
      </SettingGroup>
      <SettingGroup title={t('Your lower third')}>
        <LineSetting
          label={t('First line')}
          value={title}
          longest={LONGEST.title}
          onCommit={(title) => type({ title })}
        />
        <LineSetting
          label={t('Second line')}
          value={detail}
          longest={LONGEST.message}
          onCommit={(detail) => type({ detail })}
        />
        <ControlButton control="room.lowerThird" look={shown ? 'primary' : 'plain'} className="mt-2" />
      </SettingGroup>
    </>
  );
}
