import { msg } from '@/lib/language/words';
import type { Settings } from '@/lib/games/risk/settings';
import { fewestFor } from '@/lib/games/risk/setup/options';
import { PRESETS, type Preset } from '@/lib/games/risk/setup/presets';
import { say, t } from '../../../../_language/say';
import { useDeskSeating } from '../../../../_console/use-desk';
import { classes } from '../../../../_ui/classes';
import type { Change } from './change';

/** For a round that is planned before anyone has come. */
const USUAL_PLAYERS = 4;

const fits = (rules: Settings, { options }: Preset) =>
  Object.entries(options).every(([name, value]) => rules[name as keyof Settings] === value);

export const isChosen = (rules: Settings): boolean => PRESETS.some((preset) => fits(rules, preset));

function lengthOf({ options, turns }: Preset, wanted: number, turnSeconds: number | null): string {
  const players = Math.max(wanted, fewestFor(options));
  const count = turns[players] ?? 0;
  const minutes = Math.ceil((count * (turnSeconds ?? 120)) / 300) * 5;
  const pace =
    turnSeconds === null
      ? msg('{count, plural, one {# minute} other {# minutes}}', { count: 2 })
      : msg('{count, plural, one {# second} other {# seconds}}', { count: turnSeconds });
  return t(
    'About {count, plural, one {# turn} other {# turns}} for {players, plural, one {# player} other {# players}}: {minutes, plural, one {# minute} other {# minutes}}, at {pace} a turn',
    { count, players, minutes, pace },
  );
}

export function Presets({ rules, players, change }: { rules: Settings; players?: number; change: Change }) {
  const seated = useDeskSeating('risk')?.view.players.filter(({ seat }) => seat).length ?? 0;
  const count = players ?? (seated > 1 ? seated : USUAL_PLAYERS);
  return (
    <div role="group" aria-label={t('Kind of game')} className="mb-5 flex flex-wrap gap-2 [column-span:all]">
      {PRESETS.map((preset) => (
        <button
          key={preset.options.goal}
          type="button"
          aria-pressed={fits(rules, preset)}
          onClick={() => void change(preset.options)}
          className={classes(
            'flex flex-[1_1_13rem] flex-col gap-1 rounded-xl p-3 text-left text-sm',
            fits(rules, preset) ? 'text-ink-950 bg-white' : 'bg-ink-700 hover:bg-ink-600',
          )}
        >
          <b className="text-lg">{say(preset.name)}</b>
          <span>{say(preset.about)}</span>
          <b className="mt-auto">{lengthOf(preset, count, rules.turnSeconds)}</b>
        </button>
      ))}
    </div>
  );
}
