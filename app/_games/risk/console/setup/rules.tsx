import { GOALS } from '@/lib/games/risk/goals';
import type { Settings } from '@/lib/games/risk/settings';
import { ChoiceSetting, SettingGroup } from '../../../../_console/setting';
import type { Change } from './change';

const RULES = {
  targetFalls: {
    label: 'Target falls to another',
    choices: { territories: 'Hold 24 instead', completes: 'You win' },
  },
  capitals: { label: 'Capitals to hold', choices: { all: 'All of them', short: 'Short form: 3 or 4' } },
  territories: { label: 'Territories', choices: { dealt: 'Dealt', claimed: 'Claimed in turn' } },
  placing: {
    label: 'Starting armies',
    choices: { turns: 'Placed in turn', together: 'All at once', auto: 'Automatic' },
  },
  sets: { label: 'Sets are worth', choices: { rising: 'More each time', fixed: '4, 6, 8 or 10' } },
  fortify: { label: 'Fortify', choices: { adjacent: 'Next door', chain: 'Along any chain' } },
  defence: { label: 'The defender', choices: { most: 'Rolls all they may', choose: 'Chooses' } },
} satisfies { [Name in keyof Settings]?: { label: string; choices: Record<Settings[Name] & string, string> } };

/** Without those that the goal settles, or that belong to another goal. */
function rulesOf(rules: Settings) {
  const goal = GOALS[rules.goal];
  const foreign = Object.values(GOALS).flatMap((other) => (other === goal ? [] : (other.option ?? [])));
  return (Object.keys(RULES) as (keyof typeof RULES)[])
    .filter((name) => !foreign.includes(name) && !goal.imposes?.[name])
    .map((name) => ({ name, label: RULES[name].label, choices: Object.entries(RULES[name].choices) }));
}

export function Rules({ rules, change }: { rules: Settings; change: Change }) {
  return (
    <SettingGroup title="Rules">
      {rulesOf(rules).map(({ name, label, choices }) => (
        <ChoiceSetting<string>
          key={name}
          label={label}
          value={rules[name]}
          options={choices}
          onChange={(value) => void change({ [name]: value })}
        />
      ))}
    </SettingGroup>
  );
}

export function FixedRules({ rules }: { rules: Settings }) {
  return (
    <SettingGroup title="Rules, fixed for this game">
      {rulesOf(rules).map(({ name, label, choices }) => (
        <p key={name} className="py-1">
          {label}: <b>{choices.find(([value]) => value === rules[name])?.[1]}</b>
        </p>
      ))}
    </SettingGroup>
  );
}
