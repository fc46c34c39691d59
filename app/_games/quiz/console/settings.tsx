import {
  optionsSchema,
  RANGES,
  secondsToAnswer,
  withDefaults,
  type Settings as Rules,
} from '@/lib/games/quiz/settings';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { readNumber } from '@/lib/marking/read-number';
import { countOf } from '@/lib/words';
import { ChoiceSetting, NumberSetting, SettingGroup, TextSetting } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import type { Options, SetupProps } from '../../screens';

const read = (options: Options) => withDefaults(optionsSchema.parse(options));

export function summary(options: Options): string {
  const rules = read(options);
  const seconds = secondsToAnswer(rules);
  const terms = [
    countOf(rules.questions, 'question'),
    rules.pace === 'pub' ? 'answers at the end' : 'one by one',
    seconds !== null && `${seconds} s each`,
    rules.speed && 'with speed points',
  ];
  return `Everyone answers on their phone: ${terms.filter(Boolean).join(', ')}.`;
}

interface FormProps {
  rules: Rules;
  change: (rules: Partial<Rules>) => Promise<string | null>;
}

type Named<Value> = { [Name in keyof Rules]: Rules[Name] extends Value ? Name : never }[keyof Rules];

/** With `none`, it can be left empty. */
function Amount({
  rules,
  change,
  name,
  label,
  none,
}: FormProps & { name: Named<number | null>; label: string; none?: string }) {
  function commit(typed: string) {
    const value = readNumber(typed);
    if (none && !value && (value === 0 || !typed.trim())) return change({ [name]: null });
    const { min, max } = RANGES[name];
    return value !== null && value >= min && value <= max
      ? change({ [name]: value })
      : `Type a number from ${min} to ${max}.`;
  }
  return <TextSetting label={label} value={String(rules[name] ?? '')} placeholder={none} onCommit={commit} />;
}

function Either({
  rules,
  change,
  name,
  label,
  ways,
}: FormProps & { name: Named<boolean>; label: string; ways: string[] }) {
  const options = ways.map((way, on) => [Boolean(on), way] as const);
  return (
    <ChoiceSetting label={label} value={rules[name]} options={options} onChange={(on) => void change({ [name]: on })} />
  );
}

/** What can be changed in mid-round too. */
function Form(form: FormProps) {
  const oneByOne = form.rules.pace !== 'pub';
  const usual = secondsToAnswer({ ...form.rules, seconds: null });
  return (
    <>
      <SettingGroup title="Time">
        <Amount {...form} name="seconds" label="Seconds to answer" none={usual ? String(usual) : 'No clock'} />
        {oneByOne && <Either {...form} name="closeEarly" label="When all have answered" ways={['Wait', 'Close']} />}
        <Amount {...form} name="autoSeconds" label="Auto-advance, in seconds" none="Wait for the host" />
      </SettingGroup>
      <SettingGroup title="Points">
        <Amount {...form} name="points" label="For a right answer" />
        <Amount {...form} name="penalty" label="Off for a wrong one" />
        {oneByOne && <Either {...form} name="speed" label="Speed points" ways={['Off', 'On']} />}
        <Either {...form} name="partial" label="Several and order" ways={['All or nothing', 'A share each']} />
      </SettingGroup>
      <SettingGroup title="Screens">
        <Either {...form} name="onPhones" label="Phones show" ways={['Letters alone', 'The question']} />
        <Amount {...form} name="standingsEvery" label="Questions between standings" none="When the host says" />
      </SettingGroup>
    </>
  );
}

const STYLES = {
  plain: { pace: 'oneByOne', speed: false, closeEarly: false },
  classroom: { pace: 'oneByOne', speed: true, closeEarly: true },
  pub: { pace: 'pub', speed: false, closeEarly: false },
} as const;

const ABOUT = {
  plain: 'Each answer is revealed before the next question.',
  classroom: 'One by one, against the clock. A quicker right answer scores more.',
  pub: 'The whole round is asked first. Answers can be changed until it closes, and are then revealed in turn.',
};

export function Setup({ options, onChange }: SetupProps) {
  const rules = read(options);
  const change = (chosen: Partial<Rules>) => onChange({ ...options, ...chosen });
  const style = rules.pace === 'pub' ? 'pub' : rules.speed ? 'classroom' : 'plain';
  return (
    <>
      <SettingGroup title="The round">
        <ChoiceSetting<keyof typeof STYLES>
          label="Style"
          value={style}
          options={[
            ['plain', 'One by one'],
            ['classroom', 'Classroom'],
            ['pub', 'Pub'],
          ]}
          onChange={(chosen) => void change(STYLES[chosen])}
        />
        <p className="text-mist py-1 text-sm">{ABOUT[style]}</p>
        <NumberSetting
          label="Questions"
          value={rules.questions}
          {...RANGES.questions}
          onCommit={(questions) => change({ questions })}
        />
      </SettingGroup>
      <Form rules={rules} change={change} />
    </>
  );
}

export function Settings({ game }: { game: QuizOperatorView }) {
  const { desk } = useDesk();
  return <Form rules={game.settings} change={(rules) => desk.submit('quiz.configure', rules)} />;
}
