import { optionsSchema, RANGES, withDefaults, type Settings as Rules } from '@/lib/games/buzzer/settings';
import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { countOf } from '@/lib/words';
import { ChoiceSetting, NumberSetting, SettingGroup } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import type { Options, SetupProps } from '../../screens';
import { MAX_TEAMS } from '@/lib/room/teams/state';

const read = (options: Options) => withDefaults(optionsSchema.parse(options));

export function summary(options: Options): string {
  const { teams, questions, source } = read(options);
  const asked = `${countOf(questions, 'question')} ${source === 'packs' ? 'from the packs' : 'of your own'}`;
  return `First finger on the buzzer, ${teams > 0 ? `in ${teams} teams` : 'each alone'}: ${asked}.`;
}

const NUMBERS = [
  ['points', 'Points for a right answer'],
  ['penalty', 'Points off for a wrong one'],
  ['lockoutMs', 'False start’s lockout, in ms'],
] as const;

interface FormProps {
  rules: Rules;
  teams: number;
  change: (rules: Partial<Rules>) => Promise<string | null>;
  changeTeams: (teams: number) => Promise<string | null>;
}

function Form({ rules, teams, change, changeTeams }: FormProps) {
  return (
    <>
      <SettingGroup title="Questions">
        <NumberSetting
          label="Questions"
          value={rules.questions}
          {...RANGES.questions}
          onCommit={(questions) => change({ questions })}
        />
        <ChoiceSetting
          label="They come from"
          value={rules.source}
          options={[
            ['packs', 'The packs'],
            ['host', 'The host'],
          ]}
          onChange={(source) => void change({ source })}
        />
        <ChoiceSetting
          label="Their words are shown"
          value={rules.showText}
          options={[
            [true, 'At once'],
            [false, 'With the answer'],
          ]}
          onChange={(showText) => void change({ showText })}
        />
      </SettingGroup>
      <SettingGroup title="Teams">
        <NumberSetting label="Teams, or 0 to play alone" value={teams} min={0} max={MAX_TEAMS} onCommit={changeTeams} />
        <ChoiceSetting
          label="People"
          value={rules.joining}
          options={[
            ['chosen', 'Pick a team'],
            ['dealt', 'Are dealt out'],
          ]}
          onChange={(joining) => void change({ joining })}
        />
      </SettingGroup>
      <SettingGroup title="Scoring">
        {NUMBERS.map(([name, label]) => (
          <NumberSetting
            key={name}
            label={label}
            value={rules[name]}
            {...RANGES[name]}
            onCommit={(value) => change({ [name]: value })}
          />
        ))}
      </SettingGroup>
    </>
  );
}

export function Setup({ options, onChange }: SetupProps) {
  const rules = read(options);
  const change = (chosen: Options) => onChange({ ...options, ...chosen });
  return <Form rules={rules} teams={rules.teams} change={change} changeTeams={(teams) => change({ teams })} />;
}

export function Settings({ game }: { game: BuzzerOperatorView }) {
  const { desk } = useDesk();
  return (
    <Form
      rules={game.settings}
      teams={game.inTeams ? game.sides : 0}
      change={(rules) => desk.submit('buzzer.configure', rules)}
      changeTeams={(teams) => desk.submit('buzzer.setTeams', { teams })}
    />
  );
}
