import { GOALS, optionsSchema, settingsFrom } from '@/lib/games/pig/settings';
import type { PigOperatorView } from '@/lib/games/pig/views';
import { countOf } from '@/lib/words';
import { ChoiceSetting, NumberSetting, SettingGroup } from '../../_console/setting';
import { useDesk } from '../../_console/use-desk';
import type { Options, SetupProps } from '../screens';

const read = (options: Options) => settingsFrom(optionsSchema.parse(options));

export function summary(options: Options): string {
  const { mode, dice, goal, rounds } = read(options);
  const play =
    mode === 'turns'
      ? `2 to 8 players take turns, to ${goal}`
      : `The whole room shares each roll, for ${countOf(rounds, 'round')}`;
  return `${play}, with ${dice === 1 ? 'one die' : 'two dice'}.`;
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
      label="Seconds to hold"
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
    <SettingGroup title="Pig">
      <ChoiceSetting
        label="Who plays"
        value={mode}
        options={[
          ['turns', 'Take turns'],
          ['everyone', 'Everyone plays'],
        ]}
        onChange={(mode) => void change({ mode })}
      />
      <ChoiceSetting
        label="Dice"
        value={dice}
        options={[
          [1, 'One'],
          [2, 'Two'],
        ]}
        onChange={(dice) => void change({ dice })}
      />
      {mode === 'turns' ? (
        <>
          <NumberSetting label="Goal" value={goal} {...GOALS} onCommit={(goal) => change({ goal })} />
          <ChoiceSetting
            label="Chances, for two players with one die"
            value={odds}
            options={[
              [true, 'Shown'],
              [false, 'Hidden'],
            ]}
            onChange={(odds) => void change({ odds })}
          />
        </>
      ) : (
        <>
          <NumberSetting label="Rounds" value={rounds} min={1} max={20} onCommit={(rounds) => change({ rounds })} />
          <HoldTime value={holdSeconds} onCommit={change} />
        </>
      )}
    </SettingGroup>
  );
}

export function Settings({ game: { settings } }: { game: PigOperatorView }) {
  const { desk } = useDesk();
  return (
    <SettingGroup title="Pig">
      <p className="mb-2">{summary(settings)} To change that, end the game.</p>
      {settings.mode === 'everyone' && (
        <HoldTime value={settings.holdSeconds} onCommit={(change) => desk.submit('pig.configure', change)} />
      )}
    </SettingGroup>
  );
}
