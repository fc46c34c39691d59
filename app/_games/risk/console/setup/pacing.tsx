import { GOALS } from '@/lib/games/risk/goals';
import { ROUNDS, settingsSchema, TURN_SECONDS, type Settings } from '@/lib/games/risk/settings';
import { say, t } from '../../../../_language/say';
import { ChoiceSetting, NumberSetting, SettingGroup } from '../../../../_console/setting';
import type { Change } from './change';

const USUAL_TURN_SECONDS = 120;

/** What can still be changed once the game has `begun`. */
export function Pacing({ rules, begun, change }: { rules: Settings; begun?: boolean; change: Change }) {
  const { goal, rounds, turnSeconds } = rules;
  const goals = settingsSchema.shape.goal.options.filter(
    (id) => !begun || id === goal || !(GOALS[id].fixed ?? GOALS[goal].fixed),
  );
  return (
    <SettingGroup title={t('of a game|Length')}>
      <ChoiceSetting
        label={t('how to win|Goal')}
        value={goal}
        options={goals.map((id) => [id, say(GOALS[id].label)] as const)}
        onChange={(goal) => void change({ goal })}
      />
      {GOALS[goal].lastRound && (
        <NumberSetting label={t('Rounds')} value={rounds} {...ROUNDS} onCommit={(rounds) => change({ rounds })} />
      )}
      <ChoiceSetting
        label={t('Turn clock')}
        value={turnSeconds !== null}
        options={[
          [false, t('setting|Off')],
          [true, t('setting|On')],
        ]}
        onChange={(on) => void change({ turnSeconds: on ? (turnSeconds ?? USUAL_TURN_SECONDS) : null })}
      />
      {turnSeconds !== null && (
        <NumberSetting
          label={t('Seconds a turn')}
          value={turnSeconds}
          {...TURN_SECONDS}
          onCommit={(turnSeconds) => change({ turnSeconds })}
        />
      )}
      {begun && <p className="text-mist mt-2 text-sm">{t('A new length of turn counts from the next turn.')}</p>}
    </SettingGroup>
  );
}
