import { GOALS, optionsSchema, settingsFrom } from '@/lib/games/pig/settings';
import type { PigOperatorView } from '@/lib/games/pig/views';
import { t } from '../../_language/say';
import { ChoiceSetting, NumberSetting, SettingGroup } from '../../_console/setting';
import { useDesk } from '../../_console/use-desk';
import type { Options, SetupProps } from '../screens';

const read = (options: Options) => settingsFrom(optionsSchema.parse(options));

export function summary(options: Options): string {
  const { mode, dice, goal, rounds } = read(options);
  return mode === 'turns'
    ? t('2 to 8 players take turns, to {goal}, with {dice, plural, one {one die} other {two dice}}.', { goal, dice })
    : t(
        'The whole room shares each roll, for {rounds, plural, one {# round} other {# rounds}}, with {dice, plural, one {one die} other {two dice}}.',
        { rounds, dice },
      );
}

function HoldTime({
  value,
  onCommit,
}: {
  value: number;
  onCommit: (change: { holdSeconds: number }) => Promise<string | null>;
}) {
  return (
    <NumberSetting
      label={t('pig|Seconds to hold')}
      value={value}
      min={1}
      max={60}
      onCommit={(holdSeconds) => onCommit({ holdSeconds })}
    />
  );
}

export function Setup({ options, onChange }: SetupProps) {
  const { mode, dice, goal, odds, rounds, holdSeconds } = read(options);
  const change = (chosen: Options) => onChange({ ...options, ...chosen });
  return (
    <SettingGroup title={t('game|Pig')}>
      <ChoiceSetting
        label={t('Who plays')}
        value={mode}
        options={[
          ['turns', t('Take turns')],
          ['everyone', t('Everyone plays')],
        ]}
        onChange={(mode) => void change({ mode })}
      />
      <ChoiceSetting
        label={t('Dice')}
        value={dice}
        options={[
          [1, t('dice|One')],
          [2, t('dice|Two')],
        ]}
        onChange={(dice) => void change({ dice })}
      />
      {mode === 'turns' ? (
        <>
          <NumberSetting label={t('pig|Goal')} value={goal} {...GOALS} onCommit={(goal) => change({ goal })} />
          <ChoiceSetting
            label={t('Chances, for two players with one die')}
            value={odds}
            options={[
              [true, t('chances|Shown')],
              [false, t('chances|Hidden')],
            ]}
            onChange={(odds) => void change({ odds })}
          />
        </>
      ) : (
        <>
          <NumberSetting
            label={t('Rounds')}
            value={rounds}
            min={1}
            max={20}
            onCommit={(rounds) => change({ rounds })}
          />
          <HoldTime value={holdSeconds} onCommit={change} />
        </>
      )}
    </SettingGroup>
  );
}

export function Settings({ game: { settings } }: { game: PigOperatorView }) {
  const { desk } = useDesk();
  return (
    <SettingGroup title={t('game|Pig')}>
      <p className="mb-2">
        {summary(settings)} {t('To change that, end the game.')}
      </p>
      {settings.mode === 'everyone' && (
        <HoldTime value={settings.holdSeconds} onCommit={(change) => desk.submit('pig.configure', change)} />
      )}
    </SettingGroup>
  );
}
