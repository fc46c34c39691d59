import type { ReactNode } from 'react';
import { optionsSchema, RANGES, withDefaults, type Settings as Rules } from '@/lib/games/buzzer/settings';
import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { MAX_TEAMS } from '@/lib/room/teams/state';
import { countOf } from '@/lib/words';
import { ChoiceSetting, NumberSetting, SettingGroup } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import type { Options, RoomTeams, SetupProps } from '../../screens';

const read = (options: Options) => withDefaults(optionsSchema.parse(options));

function sidesOf(asked: number | undefined, room?: RoomTeams): string {
  if (asked === 0) return 'each alone';
  if (!room) return asked ? `in ${asked} teams, or the evening’s own` : 'in the evening’s teams, or else alone';
  if (asked && !room.fixed) return `in ${asked} teams`;
  return room.count > 0 ? `in the room’s ${countOf(room.count, 'team')}` : 'each alone';
}

export function summary(options: Options, room?: RoomTeams): string {
  const { questions, source } = read(options);
  const asked = `${countOf(questions, 'question')} ${source === 'packs' ? 'from the packs' : 'of your own'}`;
  return `First finger on the buzzer, ${sidesOf(optionsSchema.parse(options).teams, room)}: ${asked}.`;
}

const NUMBERS = [
  ['points', 'Points for a right answer'],
  ['penalty', 'Points off for a wrong one'],
  ['lockoutMs', 'False start’s lockout, in ms'],
] as const;

const WAYS = {
  room: 'By the evening’s teams if it has any, and otherwise by each person alone.',
  alone: 'Each person has a score of their own, even in an evening of teams.',
  counted: 'If the evening has its teams already, they play, however many they are.',
};

interface FormProps {
  rules: Rules;
  change: (rules: Partial<Rules>) => Promise<string | null>;
  /** The setting for who the sides are. */
  children: ReactNode;
}

function Form({ rules, change, children }: FormProps) {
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
        {children}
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

function SidesSetup({ teams, change }: { teams?: number; change: (teams?: number) => Promise<string | null> }) {
  const way = teams === undefined ? 'room' : teams === 0 ? 'alone' : 'counted';
  return (
    <>
      <ChoiceSetting
        label="It is played"
        value={way}
        options={[
          ['room', 'As the evening is'],
          ['alone', 'Alone'],
          ['counted', 'In teams'],
        ]}
        onChange={(chosen) => chosen !== way && void change({ room: undefined, alone: 0, counted: 2 }[chosen])}
      />
      {way === 'counted' && <NumberSetting label="Teams" value={teams} min={2} max={MAX_TEAMS} onCommit={change} />}
      <p className="text-mist py-1 text-sm">{WAYS[way]}</p>
    </>
  );
}

export function Setup({ options, onChange }: SetupProps) {
  const { teams: _, ...others } = options;
  const changeTeams = (teams?: number) => onChange(teams === undefined ? others : { ...others, teams });
  return (
    <Form rules={read(options)} change={(chosen) => onChange({ ...options, ...chosen })}>
      <SidesSetup teams={optionsSchema.parse(options).teams} change={changeTeams} />
    </Form>
  );
}

export function Settings({ game }: { game: BuzzerOperatorView }) {
  const { desk } = useDesk();
  return (
    <Form rules={game.settings} change={(rules) => desk.submit('buzzer.configure', rules)}>
      <NumberSetting
        label="Teams, or 0 to play alone"
        value={game.inTeams ? game.sides : 0}
        min={0}
        max={MAX_TEAMS}
        onCommit={(teams) => desk.submit('buzzer.setTeams', { teams })}
      />
    </Form>
  );
}
