import { useState } from 'react';
import { optionsSchema, PRESETS, settingsFrom, type Jump, type Settings as Values } from '@/lib/games/chase/settings';
import type { ChaseOperatorView } from '@/lib/games/chase/views';
import { formatMoney, parseMoney, POINTS } from '@/lib/money';
import { ChoiceSetting, NumberSetting, Setting, SettingGroup, TextSetting } from '../../../_console/setting';
import { useDesk, useDeskSeating } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { Problem } from '../../../_ui/problem';
import type { SetupProps } from '../../screens';
import { JumpFields } from './jump-fields';

const currencyNames = new Intl.DisplayNames('en', { type: 'currency' });

const CURRENCIES = Intl.supportedValuesOf('currency')
  .map((code) => [code, currencyNames.of(code) ?? code] as const)
  .sort(([, a], [, b]) => a.localeCompare(b));

const PRESET_NAMES = [
  ['party', 'Party'],
  ['tv', 'TV'],
] as const;

const CLOCKS = [
  ['cashBuilderSeconds', 'Cash Builder'],
  ['lockInSeconds', 'Lock-in'],
  ['finalSeconds', 'Final Chase'],
] as const;

function Fields({
  values,
  onChange,
}: {
  values: Values;
  onChange: (change: Partial<Values>) => Promise<string | null>;
}) {
  const { currency, perAnswer, maxAmount } = values;
  const [preset = null] =
    PRESET_NAMES.find(([name]) => PRESETS[name].perAnswer === perAnswer && PRESETS[name].maxAmount === maxAmount) ?? [];
  const setMoney = (name: 'perAnswer' | 'maxAmount', typed: string) => {
    const amount = parseMoney(typed, currency);
    return amount === null || amount <= 0 ? 'Type an amount above zero.' : onChange({ [name]: amount });
  };
  return (
    <>
      <SettingGroup title="Money">
        <ChoiceSetting
          label="Stakes"
          value={preset}
          options={PRESET_NAMES}
          onChange={(name) => name && void onChange(PRESETS[name])}
        />
        <Setting label="Currency">
          <select
            aria-label="Currency"
            className="field w-48"
            value={currency}
            onChange={(event) => void onChange({ currency: event.target.value })}
          >
            {[[POINTS, 'Plain points'], ...CURRENCIES].map(([code, name]) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
        </Setting>
        <TextSetting
          label="Per correct answer"
          value={formatMoney(perAnswer, currency)}
          onCommit={(typed) => setMoney('perAnswer', typed)}
        />
        <TextSetting
          label="Largest amount"
          placeholder="No limit"
          value={maxAmount === null ? '' : formatMoney(maxAmount, currency)}
          onCommit={(typed) => (typed.trim() === '' ? onChange({ maxAmount: null }) : setMoney('maxAmount', typed))}
        />
      </SettingGroup>
      <SettingGroup title="Clocks, in seconds">
        {CLOCKS.map(([name, label]) => (
          <NumberSetting
            key={name}
            label={label}
            value={values[name]}
            min={1}
            max={3600}
            onCommit={(seconds) => onChange({ [name]: seconds })}
          />
        ))}
      </SettingGroup>
      <SettingGroup title="Names">
        <TextSetting label="The team’s name" value={values.teamName} onCommit={(teamName) => onChange({ teamName })} />
        <PlayerNames />
      </SettingGroup>
    </>
  );
}

function PlayerNames() {
  const seating = useDeskSeating('chase');
  if (!seating) return null;
  const { desk, view } = seating;
  return view.players.map(({ id: player, name, seat }) => {
    const label = seat?.id === 'contestant' ? `Contestant ${seat.place + 1}` : seat?.label;
    return (
      label && (
        <TextSetting
          key={player}
          label={label}
          value={name}
          onCommit={(typed) => desk.submit('room.renamePlayer', { player, name: typed })}
        />
      )
    );
  });
}

export function Setup({ options, onChange }: SetupProps) {
  const chosen = optionsSchema.parse(options);
  const values = settingsFrom(chosen);
  return (
    <>
      <Fields values={values} onChange={(change) => onChange({ ...options, ...change })} />
      <SettingGroup title="Start at">
        <JumpFields
          jump={chosen.startAt ?? { round: 'cashBuilder' }}
          currency={values.currency}
          onChange={(startAt) => onChange({ ...options, startAt })}
        />
      </SettingGroup>
    </>
  );
}

export function Settings({ game }: { game: ChaseOperatorView }) {
  const { desk } = useDesk();
  const [jump, setJump] = useState<Jump>({ round: 'cashBuilder' });
  const [problem, setProblem] = useState<string | null>(null);

  function choose(next: Jump) {
    setJump(next);
    return Promise.resolve(null);
  }

  async function go() {
    const refused = await desk.submit('chase.goToRound', jump);
    setProblem(refused);
    if (!refused) desk.state.setState({ dialog: null });
  }

  return (
    <>
      <Fields values={game.settings} onChange={(change) => desk.submit('chase.configure', change)} />
      <SettingGroup title="Go straight to a round">
        <JumpFields jump={jump} currency={game.currency} onChange={choose} />
        <Button look="primary" size="medium" className="mt-2" onClick={() => void go()}>
          Go to this round
        </Button>
        <Problem>{problem}</Problem>
      </SettingGroup>
    </>
  );
}
