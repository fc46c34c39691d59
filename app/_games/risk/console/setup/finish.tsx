import { instantOf } from '@/lib/games/risk/finish';
import { MINUTES, type Settings } from '@/lib/games/risk/settings';
import type { Instant } from '@/lib/timing/time';
import { countOf } from '@/lib/words';
import { ChoiceSetting, NumberSetting, Setting } from '../../../../_console/setting';
import { CommitField } from '../../../../_ui/commit-field';
import { fieldTimeOf, timeOf, withOffset } from '../../time-of-day';
import type { Change } from './change';

type Chosen = NonNullable<Settings['finish']>;

const MINUTE = 60_000;
const USUAL_MINUTES = 90;

const endOf = (finish: Chosen) => instantOf(finish, Date.now());

const minutesTo = (end: Instant) => Math.ceil((end - Date.now()) / MINUTE);

export function finishWords(finish: Chosen): string {
  if ('minutes' in finish) return `Over in ${countOf(finish.minutes, 'minute')}`;
  const end = endOf(finish);
  return `Over by ${timeOf(end)}${minutesTo(end) > 0 ? '' : ', which has passed, so one round only'}`;
}

/** Shows up a slip between morning and evening, or the time that was set for the last game. */
function distanceTo(end: Instant): string {
  const left = minutesTo(end);
  if (left <= 0) return 'That time has passed.';
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  const parts = [hours > 0 && countOf(hours, 'hour'), minutes > 0 && countOf(minutes, 'minute')];
  return `That is ${parts.filter(Boolean).join(' ')} from now.`;
}

/** Turning from a length to a time of day, or back, leaves the end where it is. */
function restated(kind: 'minutes' | 'at', end: Instant | null): Chosen {
  const soonest = Date.now() + MINUTES.min * MINUTE;
  const at = Math.max(soonest, end ?? Date.now() + USUAL_MINUTES * MINUTE);
  return kind === 'at' ? { at: withOffset(fieldTimeOf(at)) } : { minutes: Math.min(MINUTES.max, minutesTo(at)) };
}

interface Props {
  finish: Chosen | null;
  /** Of a game in play, whose minutes began to count a while ago. */
  endsBy?: Instant | null;
  label: string;
  change: Change;
}

export function Finish({ finish, endsBy, label, change }: Props) {
  const kind = finish && ('minutes' in finish ? 'minutes' : 'at');
  const endAt = (time: string) => change({ finish: { at: withOffset(time) } });
  function choose(chosen: typeof kind) {
    if (chosen !== kind) void change({ finish: chosen && restated(chosen, endsBy ?? (finish && endOf(finish))) });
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
      {finish && 'at' in finish && <p className="text-gold text-sm font-bold">{distanceTo(endOf(finish))}</p>}
      <p className="text-mist mt-1 text-sm">
        With a finishing time, the last round is called from the pace of play. If nobody has won by its end, the most
        territories do.
      </p>
    </>
  );
}
