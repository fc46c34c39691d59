import { useState } from 'react';
import { msg } from '@/lib/language/words';
import type { Volumes } from '@/lib/room/stage/state';
import { say, t } from '../../_language/say';
import { speakerId } from '../../_client/sound/speaker-id';
import { Problem } from '../../_ui/problem';
import { ControlButton } from '../control-button';
import { SettingGroup } from '../setting';
import { soundFault } from '../stage-status';
import { Switch } from '../switch';
import { useDesk } from '../use-desk';
import { SoundList } from './sound-list';

const VOLUMES = [
  ['music', msg('Music')],
  ['effects', msg('Effects')],
  ['clips', msg('Question clips')],
] as const;

/** It follows the hand at once, and the room as soon as the hand's last change has been answered. */
function Volume({ name, label }: { name: keyof Volumes; label: string }) {
  const { desk, view } = useDesk();
  const [held, setHeld] = useState<number | null>(null);
  const value = held ?? view.preferences.volumes[name];
  function change(volume: number) {
    setHeld(volume);
    void desk.act('room.setVolumes', { [name]: volume }).then(() => setHeld((now) => (now === volume ? null : now)));
  }
  return (
    <div className="grid grid-cols-[7.5rem_1fr_2rem] items-center gap-2 py-1">
      <span aria-hidden>{label}</span>
      <input
        type="range"
        aria-label={t('{sound} volume', { sound: label })}
        step={5}
        value={value}
        onChange={(event) => change(event.target.valueAsNumber)}
        className="accent-gold h-6 min-w-0"
      />
      <span aria-hidden className="text-right">
        {value}
      </span>
    </div>
  );
}

function SpeakerChoice() {
  const { desk, view } = useDesk();
  const here = speakerId('console');
  const options = view.speakers.map(({ id, label, kind, unlocked, sounding }) => ({
    id,
    label: id === here ? t('This console') : label,
    // Only a display finds out before it is chosen.
    note: !unlocked && (sounding || kind === 'display') ? t('needs a click') : sounding ? t('sound|playing') : '',
  }));
  return [{ id: null, label: t('The first display'), note: '' }, ...options].map(({ id, label, note }) => (
    <label key={id} className="flex items-center gap-3 py-1">
      <input
        type="radio"
        name="speaker"
        checked={view.staging.speaker === id}
        onChange={() => void desk.act('room.chooseSpeaker', { screen: id })}
        className="accent-gold size-5"
      />
      {label} <span className="text-gold text-sm font-semibold">{note}</span>
    </label>
  ));
}

export function SoundSettings() {
  const { view } = useDesk();
  const nobody = !view.speakers.some(({ sounding }) => sounding);
  return (
    <div className="grid grid-cols-1 gap-x-10 md:grid-cols-[20rem_minmax(0,1fr)]">
      <div>
        <SettingGroup title={t('Plays from')}>
          <SpeakerChoice />
          <Problem className="my-1 text-sm">
            {soundFault(view) ?? (nobody ? t('No sound: open a display, or choose another screen.') : null)}
          </Problem>
          <ControlButton control="room.testSound" className="mt-1" />
          <p className="text-mist mt-1 text-sm">{view.blocked['room.testSound']}</p>
        </SettingGroup>
        <SettingGroup title={t('Volumes')}>
          {VOLUMES.map(([name, label]) => (
            <Volume key={name} name={name} label={say(label)} />
          ))}
          <Switch name="effects">{t('Sound effects')}</Switch>
          <Switch name="music">{t('Music')}</Switch>
        </SettingGroup>
      </div>
      <SoundList />
    </div>
  );
}
