import type { ReactNode } from 'react';
import { msg } from '@/lib/language/words';
import { optionsSchema, RANGES, withDefaults, type Settings as Rules } from '@/lib/games/buzzer/settings';
import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { MAX_TEAMS } from '@/lib/room/teams/state';
import { say, t } from '../../../_language/say';
import { ChoiceSetting, NumberSetting, SettingGroup } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import type { Options, RoomTeams, SetupProps } from '../../screens';

const read = (options: Options) => withDefaults(optionsSchema.parse(options));

export function summary(options: Options, room?: RoomTeams): string {
  const { questions: count, source } = read(options);
  const { teams } = optionsSchema.parse(options);
  const questions =
    source === 'packs'
      ? t('{count, plural, one {# question} other {# questions}} from the packs', { count })
      : t('{count, plural, one {# question} other {# questions}} of your own', { count });
  const alone = t('First finger on the buzzer, each alone: {questions}.', { questions });
  if (teams === 0) return alone;
  if (!room)
    return teams
      ? t(
          'First finger on the buzzer, in {teams, plural, one {# team} other {# teams}}, or the evening’s own: {questions}.',
          { teams, questions },
        )
      : t('First finger on the buzzer, in the evening’s teams, or else alone: {questions}.', { questions });
  if (teams && !room.fixed)
    return t('First finger on the buzzer, in {teams, plural, one {# team} other {# teams}}: {questions}.', {
      teams,
      questions,
    });
  if (room.count === 0) return alone;
  return t('First finger on the buzzer, in the room’s {teams, plural, one {# team} other {# teams}}: {questions}.', {
    teams: room.count,
    questions,
  });
}

const NUMBERS = [
  ['points', msg('Points for a right answer')],
  ['penalty', msg('Points off for a wrong one')],
  ['lockoutMs', msg('False start’s lockout, in ms')],
] as const;

const WAYS = {
  room: msg('By the evening’s teams if it has any, and otherwise by each person alone.'),
  alone: msg('Each person has a score of their own, even in an evening of teams.'),
  counted: msg('If the evening has its teams already, they play, however many they are.'),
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
      <SettingGroup title={t('Questions')}>
        <NumberSetting
          label={t('Questions')}
          value={rules.questions}
          {...RANGES.questions}
          onCommit={(questions) => change({ questions })}
        />
        <ChoiceSetting
          label={t('questions|They come from')}
          value={rules.source}
          options={[
            ['packs', t('The packs')],
            ['host', t('The host')],
          ]}
          onChange={(source) => void change({ source })}
        />
        <ChoiceSetting
          label={t('Their words are shown')}
          value={rules.showText}
          options={[
            [true, t('questions|At once')],
            [false, t('With the answer')],
          ]}
          onChange={(showText) => void change({ showText })}
        />
      </SettingGroup>
      <SettingGroup title={t('Teams')}>
        {children}
        <ChoiceSetting
          label={t('People')}
          value={rules.joining}
          options={[
            ['chosen', t('Pick a team')],
            ['dealt', t('players|Are dealt out')],
          ]}
          onChange={(joining) => void change({ joining })}
        />
      </SettingGroup>
      <SettingGroup title={t('Scoring')}>
        {NUMBERS.map(([name, label]) => (
          <NumberSetting
            key={name}
            label={say(label)}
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
        label={t('round|It is played')}
        value={way}
        options={[
          ['room', t('round|As the evening is')],
          ['alone', t('players|Alone')],
          ['counted', t('In teams')],
        ]}
        onChange={(chosen) => chosen !== way && void change({ room: undefined, alone: 0, counted: 2 }[chosen])}
      />
      {way === 'counted' && (
        <NumberSetting label={t('Teams')} value={teams} min={2} max={MAX_TEAMS} onCommit={change} />
      )}
      <p className="text-mist py-1 text-sm">{say(WAYS[way])}</p>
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
        label={t('Teams, or 0 to play alone')}
        value={game.inTeams ? game.sides : 0}
        min={0}
        max={MAX_TEAMS}
        onCommit={(teams) => desk.submit('buzzer.setTeams', { teams })}
      />
    </Form>
  );
}
