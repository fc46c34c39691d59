import { useMemo } from 'react';
import { countdown, type Countdown } from '@/lib/timing/countdown';
import type { Buzz } from '@/lib/games/buzzer/seat-view';
import type { BuzzerView } from '@/lib/games/buzzer/views';
import { ordinal } from '@/lib/words';
import { useTimeLeft } from '../../../_client/use-time-left';
import { PadButton } from '../../../_phone/pad-button';
import { Waiting } from '../../../_phone/waiting';
import { classes } from '../../../_ui/classes';
import { Spoken } from '../../../_ui/spoken';
import { TimeBar } from '../../../_ui/time-bar';
import { gapText, lockoutText } from '../words';

const LOOKS = {
  Wait: 'bg-ink-700 text-mist',
  Locked: 'bg-rival-deep',
  Buzz: 'bg-good text-ink-950',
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
  const word = locked ? 'Locked' : closed ? 'Wait' : 'Buzz';
  const answering = game.order.find(({ side }) => side === game.voice);
  const news = {
    Locked: closed
      ? `False start! You must wait ${lockoutText(length)} after the green.`
      : 'False start! Pressing now makes the wait longer.',
    Wait: 'Press when the lights turn green.',
    Buzz: answering ? `Buzz to queue behind ${answering.name}.` : 'The buzzers are open!',
  };
  return (
    <>
      <p role="status" className="grid h-12 shrink-0 place-items-center overflow-hidden text-center font-bold">
        {news[word]}
      </p>
      <PadButton repeats chord=" " action="buzzer.buzz" className={classes('flex-1 rounded-[3rem]', LOOKS[word])}>
        <Spoken>Buzzer:</Spoken>
        <span className="headline block text-5xl">{word}</span>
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
      return <Waiting title="Buzzed" />;
    case 'queued':
      return (
        <Waiting title={`${ordinal(buzz.place)} to buzz`}>
          {gapText(buzz.gap)}. Your turn comes if those ahead are wrong.
        </Waiting>
      );
    case 'answering':
      return (
        <Waiting title="Answer now!" tone="bg-gold text-ink-950">
          {inTeam ? 'Your team was' : 'You were'} {ordinal(buzz.place)} to buzz.
        </Waiting>
      );
    case 'out':
      return (
        <Waiting title="Wrong" tone="bg-rival-deep">
          {inTeam ? 'Your team is' : 'You are'} out until the next question.
        </Waiting>
      );
  }
}
