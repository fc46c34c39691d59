import { useMemo, useState } from 'react';
import { msg } from '@/lib/language/words';
import {
  optionsSchema,
  PRESETS,
  settingsFrom,
  teamNameOf,
  UNNAMED_TEAM,
  type Jump,
  type Settings as Values,
} from '@/lib/games/chase/settings';
import type { ChaseOperatorView } from '@/lib/games/chase/views';
import { parseMoney } from '@/lib/marking/read-money';
import { moneyOf, POINTS } from '@/lib/money';
import { pageLexicon } from '../../../_language/lexicon';
import { locale, say, t } from '../../../_language/say';
import { ChoiceSetting, NumberSetting, Setting, SettingGroup, TextSetting } from '../../../_console/setting';
import { useDesk, useDeskSeating } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { Problem } from '../../../_ui/problem';
import type { SetupProps } from '../../screens';
import { JumpFields } from './jump-fields';

function currenciesIn(language: string) {
  const names = new Intl.DisplayNames(language, { type: 'currency' });
  const { compare } = new Intl.Collator(language);
  return Intl.supportedValuesOf('currency')
    .map((code) => [code, names.of(code) ?? code] as const)
    .sort(([, a], [, b]) => compare(a, b));
}

const PRESET_NAMES = [
  ['party', msg('stakes|Party')],
  ['tv', msg('stakes|TV')],
] as const;

const CLOCKS = [
  ['cashBuilderSeconds', msg('Cash Builder')],
  ['lockInSeconds', msg('chase|Lock-in')],
  ['finalSeconds', msg('Final Chase')],
] as const;

function Fields({
  values,
  onChange,
}: {
  values: Values;
  onChange: (change: Partial<Values>) => Promise<string | null>;
}) {
  const { currency, perAnswer, maxAmount } = values;
  const language = locale();
  const currencies = useMemo(() => currenciesIn(language), [language]);
  const [preset = null] =
    PRESET_NAMES.find(([name]) => PRESETS[name].perAnswer === perAnswer && PRESETS[name].maxAmount === maxAmount) ?? [];
  const setMoney = (name: 'perAnswer' | 'maxAmount', typed: string) => {
    const amount = parseMoney(typed, currency, pageLexicon());
    return amount === null || amount <= 0 ? msg('Type an amount above zero.') : onChange({ [name]: amount });
  };
  return (
    <>
      <SettingGroup title={t('Money')}>
        <ChoiceSetting
          label={t('chase|Stakes')}
          value={preset}
          options={PRESET_NAMES.map(([name, label]) => [name, say(label)] as const)}
          onChange={(name) => name && void onChange(PRESETS[name])}
        />
        <Setting label={t('Currency')}>
          <select
            aria-label={t('Currency')}
            className="field w-48"
            value={currency}
            onChange={(event) => void onChange({ currency: event.target.value })}
          >
            {[[POINTS, t('Plain points')], ...currencies].map(([code, name]) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
        </Setting>
        <TextSetting
          label={t('Per correct answer')}
          value={say(moneyOf(perAnswer, currency))}
          onCommit={(typed) => setMoney('perAnswer', typed)}
        />
        <TextSetting
          label={t('Largest amount')}
          placeholder={t('No limit')}
          value={maxAmount === null ? '' : say(moneyOf(maxAmount, currency))}
          onCommit={(typed) => (typed.trim() === '' ? onChange({ maxAmount: null }) : setMoney('maxAmount', typed))}
        />
      </SettingGroup>
      <SettingGroup title={t('Clocks, in seconds')}>
        {CLOCKS.map(([name, label]) => (
          <NumberSetting
            key={name}
            label={say(label)}
            value={values[name]}
            min={1}
            max={3600}
            onCommit={(seconds) => onChange({ [name]: seconds })}
          />
        ))}
      </SettingGroup>
      <SettingGroup title={t('Names')}>
        <TextSetting
          label={t('The team’s name')}
          value={say(teamNameOf(values))}
          onCommit={(typed) => onChange({ teamName: typed === t('The team') ? UNNAMED_TEAM : typed })}
        />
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
    const label = seat?.id === 'contestant' ? t('Contestant {number}', { number: seat.place + 1 }) : seat?.label;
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
      <SettingGroup title={t('round|Start at')}>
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
      <SettingGroup title={t('Go straight to a round')}>
        <JumpFields jump={jump} currency={game.currency} onChange={choose} />
        <Button look="primary" size="medium" className="mt-2" onClick={() => void go()}>
          {t('Go to this round')}
        </Button>
        <Problem>{problem}</Problem>
      </SettingGroup>
    </>
  );
}
