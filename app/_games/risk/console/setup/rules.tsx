import { eitherOf, msg, type Words } from '@/lib/language/words';
import { GOALS } from '@/lib/games/risk/goals';
import type { Settings } from '@/lib/games/risk/settings';
import { say, t } from '../../../../_language/say';
import { ChoiceSetting, SettingGroup } from '../../../../_console/setting';
import type { Change } from './change';

const RULES = {
  targetFalls: {
    label: msg('Target falls to another'),
    choices: { territories: msg('Hold 24 instead'), completes: msg('You win') },
  },
  capitals: { label: msg('Capitals to hold'), choices: { all: msg('All of them'), short: msg('Short form: 3 or 4') } },
  territories: {
    label: msg('Territories'),
    choices: { dealt: msg('territories|Dealt'), claimed: msg('Claimed in turn') },
  },
  placing: {
    label: msg('Starting armies'),
    choices: { turns: msg('Placed in turn'), together: msg('All at once'), auto: msg('placing|Automatic') },
  },
  sets: {
    label: msg('Sets are worth'),
    choices: { rising: msg('More each time'), fixed: eitherOf(['4', '6', '8', '10']) },
  },
  fortify: {
    label: msg('verb|Fortify'),
    choices: { adjacent: msg('territory|Next door'), chain: msg('Along any chain') },
  },
  defence: {
    label: msg('The defender'),
    choices: { most: msg('Rolls all they may'), choose: msg('the defender|Chooses') },
  },
} satisfies { [Name in keyof Settings]?: { label: Words; choices: Record<Settings[Name] & string, Words> } };

/** Without those that the goal settles, or that belong to another goal. */
function rulesOf(rules: Settings) {
  const goal = GOALS[rules.goal];
  const foreign = Object.values(GOALS).flatMap((other) => (other === goal ? [] : (other.option ?? [])));
  return (Object.keys(RULES) as (keyof typeof RULES)[])
    .filter((name) => !foreign.includes(name) && !goal.imposes?.[name])
    .map((name) => ({
      name,
      label: say(RULES[name].label),
      choices: Object.entries<Words>(RULES[name].choices).map(([value, words]) => [value, say(words)] as const),
    }));
}

export function Rules({ rules, change }: { rules: Settings; change: Change }) {
  return (
    <SettingGroup title={t('Rules')}>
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
    <SettingGroup title={t('Rules, fixed for this game')}>
      {rulesOf(rules).map(({ name, label, choices }) => (
        <p key={name} className="py-1">
          {label}: <b>{choices.find(([value]) => value === rules[name])?.[1]}</b>
        </p>
      ))}
    </SettingGroup>
  );
}
