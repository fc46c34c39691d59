import { useMemo } from 'react';
import { msg, ordinal } from '@/lib/language/words';
import { countdown, type Countdown } from '@/lib/timing/countdown';
import type { Buzz } from '@/lib/games/buzzer/seat-view';
import type { BuzzerView } from '@/lib/games/buzzer/views';
import { say, t } from '../../../_language/say';
import { useTimeLeft } from '../../../_client/use-time-left';
import { PadButton } from '../../../_phone/pad-button';
import { PadLabel } from '../../../_phone/pad-label';
import { Waiting } from '../../../_phone/waiting';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import { Spoken } from '../../../_ui/spoken';
import { TimeBar } from '../../../_ui/time-bar';
import { gapText, lockoutText } from '../words';

const STATES = {
  wait: { label: msg('verb|Wait'), look: 'bg-ink-700 text-mist' },
  locked: { label: msg('buzzer|Locked'), look: 'bg-rival-deep' },
  live: { label: msg('verb|Buzz'), look: 'bg-good text-ink-950' },
};

/** It is live even while it says to wait: the display may show the opening before this phone hears of it. */
function LiveButton({ game, early }: { game: BuzzerView; early: { until: number | null } | null }) {
  const length = game.rules.lockoutMs;
  const endsAt = early?.until ?? null;
  const lockout = useMemo(
    (): Countdown => (endsAt === null ? countdown(length) : { running: true, endsAt, length }),
    [endsAt, length],
  );
  const locked = useTimeLeft(lockout) > 0 && early !== null;
  const closed = game.scene === 'reading';
  const state = locked ? 'locked' : closed ? 'wait' : 'live';
  const answering = game.order.find(({ side }) => side === game.voice);
  const news = {
    locked: closed
      ? t('False start! You must wait {time} after the green.', { time: lockoutText(length) })
      : t('False start! Pressing now makes the wait longer.'),
    wait: t('Press when the lights turn green.'),
    live: answering ? t('Buzz to queue behind {name}.', { name: answering.name }) : t('The buzzers are open!'),
  };
  return (
    <>
      <p role="status" className="shrink-0">
        <FitText max={16} min={11} className="h-12 font-bold">
          {news[state]}
        </FitText>
      </p>
      <PadButton
        repeats
        chord=" "
        action="buzzer.buzz"
        className={classes('flex-1 rounded-[3rem]', STATES[state].look)}
      >
        <Spoken>{t('Buzzer:')}</Spoken>
        <PadLabel>{say(STATES[state].label)}</PadLabel>
        <TimeBar clock={lockout} className={classes('mx-10 mt-4 h-3', !locked && 'invisible')} />
      </PadButton>
    </>
  );
}

export function BuzzButton({ game, buzz, inTeam }: { game: BuzzerView; buzz: Buzz; inTeam: boolean }) {
  switch (buzz.is) {
    case 'ready':
    case 'early':
      return <LiveButton game={game} early={buzz.is === 'early' ? buzz : null} />;
    case 'pending':
      return <Waiting title={t('you have|Buzzed')} />;
    case 'queued':
      return (
        <Waiting title={t('{place} to buzz', { place: ordinal(buzz.place) })}>
          {gapText(buzz.gap)}. {t('Your turn comes if those ahead are wrong.')}
        </Waiting>
      );
    case 'answering':
      return (
        <Waiting title={t('Answer now!')} tone="bg-gold text-ink-950">
          {inTeam
            ? t('Your team was {place} to buzz.', { place: ordinal(buzz.place) })
            : t('You were {place} to buzz.', { place: ordinal(buzz.place) })}
        </Waiting>
      );
    case 'out':
      return (
        <Waiting title={t('verdict|Wrong')} tone="bg-rival-deep">
          {inTeam ? t('Your team is out until the next question.') : t('You are out until the next question.')}
        </Waiting>
      );
  }
}
