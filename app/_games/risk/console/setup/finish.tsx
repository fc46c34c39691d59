import { instantOf } from '@/lib/games/risk/finish';
import { MINUTES, type Settings } from '@/lib/games/risk/settings';
import { countOf } from '@/lib/words';
import { ChoiceSetting, NumberSetting, Setting } from '../../../../_console/setting';
import { CommitField } from '../../../../_ui/commit-field';
import { fieldTimeOf, timeOf, withOffset } from '../../time-of-day';
import type { Change } from './change';

type Chosen = NonNullable<Settings['finish']>;

const USUAL: Chosen = { minutes: 90 };

const endOf = (finish: Chosen) => instantOf(finish, Date.now());

export const finishWords = (finish: Chosen): string =>
  'minutes' in finish ? `Over in ${countOf(finish.minutes, 'minute')}` : `Over by ${timeOf(endOf(finish))}`;

export function Finish({ finish, label, change }: { finish: Chosen | null; label: string; change: Change }) {
  const kind = finish && ('minutes' in finish ? 'minutes' : 'at');
  const endAt = (time: string) => change({ finish: { at: withOffset(time) } });
  function choose(chosen: typeof kind) {
    if (chosen === kind) return;
    if (chosen === 'at') void endAt(fieldTimeOf(endOf(finish ?? USUAL)));
    else void change({ finish: chosen && USUAL });
  }
  return (
    <>
      <ChoiceSetting
        label="Finish"
        value={kind}
        options={[
          [null, 'Any time'],
          ['minutes', 'Within'],
          ['at', 'By the clock'],
        ]}
        onChange={choose}
      />
      {finish && 'minutes' in finish && (
        <NumberSetting
          label={label}
          value={finish.minutes}
          {...MINUTES}
          onCommit={(minutes) => change({ finish: { minutes } })}
        />
      )}
      {finish && 'at' in finish && (
        <Setting label="Over by">
          <CommitField
            type="time"
            aria-label="Over by"
            className="w-48"
            value={fieldTimeOf(endOf(finish))}
            onCommit={(time) => (time ? endAt(time) : 'Give the hour and the minutes.')}
          />
        </Setting>
      )}
      <p className="text-mist mt-1 text-sm">
        With a finishing time, the last round is called from the pace of play. If nobody has won by its end, the most
        territories do.
      </p>
    </>
  );
}
