import { EyeOff, Volume2, VolumeX } from 'lucide-react';
import { listOf, msg } from '@/lib/language/words';
import type { DisplayView, OperatorView } from '@/lib/protocol';
import { HOLDING_TITLES } from '@/lib/room/stage/state';
import { say, t } from '../_language/say';
import { useSpeaker } from '../_client/sound/use-speaker';
import { useGameUi } from '../_games/use-game-ui';
import { classes } from '../_ui/classes';
import { IntervalClock } from '../_ui/interval-clock';
import { ControlButton } from './control-button';
import { useDesk } from './use-desk';

const BAR = 'flex shrink-0 items-center gap-3 px-4 py-1 font-bold';

/** Across the console while the room cannot see the game. */
export function CoverBar() {
  const { blackout, holding } = useDesk().view.staging;
  if (blackout) {
    return (
      <aside aria-label={t('Blackout')} className={`${BAR} bg-rival-deep`}>
        <EyeOff size={20} />
        <p className="mr-auto">
          <span className="headline mr-3 text-lg">{t('Blackout')}</span>
          {t('The display is black and silent, and the overlay is blank.')}
        </p>
        <ControlButton control="room.blackout" look="primary" />
      </aside>
    );
  }
  if (!holding) return null;
  return (
    <aside aria-label={t('Holding screen')} className={`${BAR} bg-team-deep`}>
      <p className="headline mr-auto text-lg">
        {say(HOLDING_TITLES[holding.screen])} {holding.screen === 'interval' && <IntervalClock clock={holding.clock} />}
      </p>
      {holding.screen === 'interval' && (
        <>
          <ControlButton control="room.adjustInterval:less">{t('−1 min')}</ControlButton>
          <ControlButton control="room.adjustInterval:more">{t('+1 min')}</ControlButton>
        </>
      )}
      <ControlButton control={holding.screen === 'soon' ? 'room.startingSoon' : 'room.interval'} look="primary" />
    </aside>
  );
}

/** Where the stage can be seen, such as “1 display and phones”. Empty if nowhere. */
export const screensOf = ({ displays, stageOnPhones }: OperatorView): string =>
  say(
    listOf([
      ...(displays > 0
        ? [msg('after on|{count, plural, one {# display} other {# displays}}', { count: displays })]
        : []),
      ...(stageOnPhones ? [msg('after on|phones')] : []),
    ]),
  );

/** What the operator should put right about the sound, if anything. */
export function soundFault({ speakers, staging }: OperatorView): string | null {
  const speaker = speakers.find(({ sounding }) => sounding);
  const gone = staging.speaker !== null && speaker?.id !== staging.speaker;
  if (!speaker) return gone ? t('No sound: the screen you chose has gone') : null;
  if (!speaker.unlocked) return t('No sound: click {screen} once', { screen: speaker.label });
  if (gone) return t('The screen you chose has gone: {screen} has the sound', { screen: speaker.label });
  return speaker.unplayable.length > 0
    ? t('{screen} cannot play one of your sound files', { screen: speaker.label })
    : null;
}

/** Says where the sound is coming from, and plays it when that is here. */
export function SoundStatus({ display }: { display: DisplayView }) {
  const { desk, view } = useDesk();
  useSpeaker('console', display, useGameUi(display.featured, 'display')?.score);
  const fault = soundFault(view);
  const speaker = view.speakers.find(({ sounding }) => sounding);
  // With one display that works, there is nothing to say.
  if (!fault && (!speaker || (speaker.kind === 'display' && view.displays === 1))) return null;
  return (
    <button
      type="button"
      onClick={() => desk.state.setState({ dialog: 'sound' })}
      className={classes(
        'flex min-h-6 shrink-0 items-center justify-center gap-1.5 rounded-md px-2 text-xs',
        fault ? 'bg-gold text-ink-950 font-bold' : 'text-mist',
      )}
    >
      {fault ? <VolumeX size={14} className="shrink-0" /> : <Volume2 size={14} />}
      {fault ?? t('Sound from {screen}', { screen: speaker?.label ?? '' })}
    </button>
  );
}
