import { readMark } from '@/lib/games/paper/marks';
import { MAX_COLUMNS, optionsSchema, withDefaults, type Settings as Rules } from '@/lib/games/paper/settings';
import type { PaperOperatorView } from '@/lib/games/paper/views';
import { Refusal } from '@/lib/refusal';
import { say, t } from '../../../_language/say';
import { NumberSetting, SettingGroup, TextSetting } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import type { Options, SetupProps } from '../../screens';
import { markText } from './drafts';

const read = (options: Options) => withDefaults(optionsSchema.parse(options));

export function summary(options: Options): string {
  const { columns, most } = read(options);
  return most === null
    ? t('Answers on paper. You type {columns, plural, one {# mark} other {# marks}} for each sheet.', { columns })
    : t('Answers on paper. You type {columns, plural, one {# mark} other {# marks}} for each sheet, up to {most}.', {
        columns,
        most: markText(most),
      });
}

function Form({ rules, change }: { rules: Rules; change: (rules: Partial<Rules>) => Promise<string | null> }) {
  function setMost(typed: string) {
    const most = readMark(typed, null);
    return most instanceof Refusal ? say(most.message) : change({ most: most || null });
  }
  return (
    <SettingGroup title={t('The grid')}>
      <NumberSetting
        label={t('Marks for each sheet')}
        value={rules.columns}
        min={1}
        max={MAX_COLUMNS}
        onCommit={(columns) => change({ columns })}
      />
      <TextSetting
        label={t('The most a mark can be')}
        value={markText(rules.most)}
        placeholder={t('No limit')}
        onCommit={setMost}
      />
    </SettingGroup>
  );
}

export function Setup({ options, onChange }: SetupProps) {
  return <Form rules={read(options)} change={(chosen) => onChange({ ...options, ...chosen })} />;
}

export function Settings({ game }: { game: PaperOperatorView }) {
  const { desk } = useDesk();
  return <Form rules={game.settings} change={(rules) => desk.submit('paper.configure', rules)} />;
}
