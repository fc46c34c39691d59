import { readMark } from '@/lib/games/paper/marks';
import { MAX_COLUMNS, optionsSchema, withDefaults, type Settings as Rules } from '@/lib/games/paper/settings';
import type { PaperOperatorView } from '@/lib/games/paper/views';
import { Refusal } from '@/lib/refusal';
import { countOf } from '@/lib/words';
import { NumberSetting, SettingGroup, TextSetting } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import type { Options, SetupProps } from '../../screens';

const read = (options: Options) => withDefaults(optionsSchema.parse(options));

export function summary(options: Options): string {
  const { columns, most } = read(options);
  return `Answers on paper. You type ${countOf(columns, 'mark')} for each sheet${most === null ? '' : `, up to ${most}`}.`;
}

function Form({ rules, change }: { rules: Rules; change: (rules: Partial<Rules>) => Promise<string | null> }) {
  function setMost(typed: string) {
    const most = readMark(typed, null);
    return most instanceof Refusal ? most.message : change({ most: most || null });
  }
  return (
    <SettingGroup title="The grid">
      <NumberSetting
        label="Marks for each sheet"
        value={rules.columns}
        min={1}
        max={MAX_COLUMNS}
        onCommit={(columns) => change({ columns })}
      />
      <TextSetting
        label="The most a mark can be"
        value={String(rules.most ?? '')}
        placeholder="No limit"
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
