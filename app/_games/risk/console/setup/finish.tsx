import { instantOf } from '@/lib/games/risk/finish';
import { MINUTES, type Settings } from '@/lib/games/risk/settings';
import type { Instant } from '@/lib/timing/time';
import { t } from '../../../../_language/say';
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
  if ('minutes' in finish)
    return t('Over in {minutes, plural, one {# minute} other {# minutes}}.', { minutes: finish.minutes });
  const end = endOf(finish);
  const time = timeOf(end);
  return minutesTo(end) > 0
    ? t('Over by {time}.', { time })
    : t('Over by {time}, which has passed, so one round only.', { time });
}

/** Shows up a slip between morning and evening, or the time that was set for the last game. */
function distanceTo(end: Instant): string {
  const left = minutesTo(end);
  if (left <= 0) return t('That time has passed.');
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  if (hours === 0) return t('That is {minutes, plural, one {# minute} other {# minutes}} from now.', { minutes });
  if (minutes === 0) return t('That is {hours, plural, one {# hour} other {# hours}} from now.', { hours });
  return t(
    'That is {hours, plural, one {# hour} other {# hours}} {minutes, plural, one {# minute} other {# minutes}} from now.',
    { hours, minutes },
  );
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
        label={t('finishing time|Finish')}
        value={kind}
        options={[
          [null, t('finishing time|Any time')],
          ['minutes', t('finishing time|Within')],
          ['at', t('By the clock')],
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
        <Setting label={t('finishing time|Over by')}>
          <CommitField
            type="time"
            aria-label={t('finishing time|Over by')}
            className="w-48"
            value={fieldTimeOf(endOf(finish))}
            onCommit={(time) => (time ? endAt(time) : t('Give the hour and the minutes.'))}
          />
        </Setting>
      )}
      {finish && 'at' in finish && <p className="text-gold text-sm font-bold">{distanceTo(endOf(finish))}</p>}
      <p className="text-mist mt-1 text-sm">
        {t(
          'With a finishing time, the last round is called from the pace of play. If nobody has won by its end, the most territories do.',
        )}
      </p>
    </>
  );
}
