import { GOALS } from '@/lib/games/risk/goals';
import {
  optionsSchema,
  ROUNDS,
  settingsFrom,
  settingsSchema,
  TURN_SECONDS,
  type Options as RiskOptions,
  type Settings as Rules,
} from '@/lib/games/risk/settings';
import type { RiskOperatorView } from '@/lib/games/risk/views';
import { ChoiceSetting, NumberSetting, SettingGroup } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import type { Options, SetupProps } from '../../screens';
import { Seats } from './seats';

type Change = (chosen: RiskOptions) => Promise<string | null>;

export function summary(options: Options): string {
  const chosen = optionsSchema.parse(options);
  const rules = settingsFrom(chosen);
  return `${chosen.players ?? '2 to 6'} players. ${GOALS[rules.goal].title(rules)}.`;
}

const USUAL_TURN_SECONDS = 120;

/** What can still be changed once the game is on. */
function Pacing({ rules: { goal, rounds, turnSeconds }, change }: { rules: Rules; change: Change }) {
  return (
    <SettingGroup title="Length">
      <ChoiceSetting
        label="Goal"
        value={goal}
        options={settingsSchema.shape.goal.options.map((id) => [id, GOALS[id].label] as const)}
        onChange={(goal) => void change({ goal })}
      />
      {goal === 'rounds' && (
        <NumberSetting label="Rounds" value={rounds} {...ROUNDS} onCommit={(rounds) => change({ rounds })} />
      )}
      <ChoiceSetting
        label="Turn clock"
        value={turnSeconds !== null}
        options={[
          [false, 'Off'],
          [true, 'On'],
        ]}
        onChange={(on) => void change({ turnSeconds: on ? (turnSeconds ?? USUAL_TURN_SECONDS) : null })}
      />
      {turnSeconds !== null && (
        <NumberSetting
          label="Seconds a turn"
          value={turnSeconds}
          {...TURN_SECONDS}
          onCommit={(turnSeconds) => change({ turnSeconds })}
        />
      )}
    </SettingGroup>
  );
}

const RULES = [
  [
    'territories',
    'Territories',
    [
      ['dealt', 'Dealt'],
      ['claimed', 'Claimed in turn'],
    ],
  ],
  [
    'placing',
    'Starting armies',
    [
      ['turns', 'Placed in turn'],
      ['auto', 'Automatic'],
    ],
  ],
  [
    'sets',
    'Sets are worth',
    [
      ['rising', 'More each time'],
      ['fixed', '4, 6, 8 or 10'],
    ],
  ],
  [
    'fortify',
    'Fortify',
    [
      ['adjacent', 'Next door'],
      ['chain', 'Along any chain'],
    ],
  ],
  [
    'defence',
    'The defender',
    [
      ['most', 'Rolls all they may'],
      ['choose', 'Chooses'],
    ],
  ],
] as const;

export function Setup({ options, onChange }: SetupProps) {
  const chosen = optionsSchema.parse(options);
  const rules = settingsFrom(chosen);
  const change: Change = (more) => onChange({ ...options, ...more });
  return (
    <>
      <Seats options={chosen} change={change} />
      <SettingGroup title="Rules">
        {RULES.map(([name, label, choices]) => (
          <ChoiceSetting<string>
            key={name}
            label={label}
            value={rules[name]}
            options={choices}
            onChange={(value) => void change({ [name]: value })}
          />
        ))}
      </SettingGroup>
      <Pacing rules={rules} change={change} />
    </>
  );
}

export function Settings({ game: { settings, round } }: { game: RiskOperatorView }) {
  const { desk } = useDesk();
  // Turning to a set number of rounds late in a game makes this round the last.
  const change: Change = (chosen) =>
    desk.submit(
      'risk.configure',
      chosen.goal === 'rounds' ? { ...chosen, rounds: Math.max(settings.rounds, round) } : chosen,
    );
  return (
    <>
      <Pacing rules={settings} change={change} />
      <SettingGroup title="Rules, fixed for this game">
        {RULES.map(([name, label, choices]) => (
          <p key={name} className="py-1">
            {label}: <b>{choices.find(([value]) => value === settings[name])?.[1]}</b>
          </p>
        ))}
        <p className="text-mist mt-2 text-sm">A new length of turn counts from the next turn.</p>
      </SettingGroup>
    </>
  );
}
