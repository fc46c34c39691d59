import { msg } from '@/lib/language/words';
import {
  optionsSchema,
  RANGES,
  secondsToAnswer,
  withDefaults,
  type Settings as Rules,
} from '@/lib/games/quiz/settings';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { readNumber } from '@/lib/marking/read-number';
import { pageLexicon } from '../../../_language/lexicon';
import { ChoiceSetting, NumberSetting, SettingGroup, TextSetting } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import { figure, say, t } from '../../../_language/say';
import type { Options, SetupProps } from '../../screens';

const read = (options: Options) => withDefaults(optionsSchema.parse(options));

export function summary(options: Options): string {
  const rules = read(options);
  const seconds = secondsToAnswer(rules);
  const terms = [
    t('{count, plural, one {# question} other {# questions}}', { count: rules.questions }),
    rules.pace === 'pub' ? t('answers at the end') : t('questions|one by one'),
    seconds !== null && t('{seconds} s each', { seconds }),
    rules.speed && t('with speed points'),
  ];
  return t('Everyone answers on their phone: {terms}.', { terms: terms.filter(Boolean).join(', ') });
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
    const value = readNumber(typed, pageLexicon());
    if (none && !value && (value === 0 || !typed.trim())) return change({ [name]: null });
    const { min, max } = RANGES[name];
    return value !== null && value >= min && value <= max
      ? change({ [name]: value })
      : t('Type a number from {min} to {max}.', { min, max });
  }
  return (
    <TextSetting
      label={label}
      value={rules[name] === null ? '' : figure(rules[name])}
      placeholder={none}
      onCommit={commit}
    />
  );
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
      <SettingGroup title={t('Time')}>
        <Amount {...form} name="seconds" label={t('Seconds to answer')} none={usual ? String(usual) : t('No clock')} />
        {oneByOne && (
          <Either
            {...form}
            name="closeEarly"
            label={t('When all have answered')}
            ways={[t('verb|Wait'), t('verb|Close')]}
          />
        )}
        <Amount {...form} name="autoSeconds" label={t('Auto-advance, in seconds')} none={t('Wait for the host')} />
      </SettingGroup>
      <SettingGroup title={t('Points')}>
        <Amount {...form} name="points" label={t('For a right answer')} />
        <Amount {...form} name="penalty" label={t('Off for a wrong one')} />
        {oneByOne && (
          <Either {...form} name="speed" label={t('Speed points')} ways={[t('setting|Off'), t('setting|On')]} />
        )}
        <Either
          {...form}
          name="partial"
          label={t('Several and order')}
          ways={[t('All or nothing'), t('A share each')]}
        />
      </SettingGroup>
      <SettingGroup title={t('Screens')}>
        <Either {...form} name="onPhones" label={t('Phones show')} ways={[t('Letters alone'), t('The question')]} />
        <Amount
          {...form}
          name="standingsEvery"
          label={t('Questions between standings')}
          none={t('When the host says')}
        />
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
  plain: msg('Each answer is revealed before the next question.'),
  classroom: msg('One by one, against the clock. A quicker right answer scores more.'),
  pub: msg('The whole round is asked first. Answers can be changed until it closes, and are then revealed in turn.'),
};

export function Setup({ options, onChange }: SetupProps) {
  const rules = read(options);
  const change = (chosen: Partial<Rules>) => onChange({ ...options, ...chosen });
  const style = rules.pace === 'pub' ? 'pub' : rules.speed ? 'classroom' : 'plain';
  return (
    <>
      <SettingGroup title={t('The round')}>
        <ChoiceSetting<keyof typeof STYLES>
          label={t('Style')}
          value={style}
          options={[
            ['plain', t('One by one')],
            ['classroom', t('quiz style|Classroom')],
            ['pub', t('quiz style|Pub')],
          ]}
          onChange={(chosen) => void change(STYLES[chosen])}
        />
        <p className="text-mist py-1 text-sm">{say(ABOUT[style])}</p>
        <NumberSetting
          label={t('Questions')}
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
