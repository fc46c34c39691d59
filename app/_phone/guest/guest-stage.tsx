import { EyeOff, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DisplayView } from '@/lib/protocol';
import { t } from '../../_language/say';
import { useShowSound } from '../../_client/sound/use-show-sound';
import { useLink } from '../../_client/use-link';
import { useWakeLock } from '../../_client/use-wake-lock';
import { Canvas } from '../../_display/canvas';
import { PlayingClip } from '../../_display/media';
import { Picture } from '../../_display/picture';
import { useGameUi } from '../../_games/use-game-ui';
import { Button } from '../../_ui/button';
import { allowForLateness } from './lateness';

/** What the projector shows, on a guest's own screen. Sound waits to be asked for, or a roomful of phones would play. */
export function GuestStage({ view, onHide }: { view: DisplayView; onHide: () => void }) {
  const link = useLink();
  const ui = useGameUi(view.featured, 'display');
  const [sounding, setSounding] = useState(false);
  const { clip } = useShowSound(view, ui?.score, { sounding, shows: true });
  useEffect(() => allowForLateness(link), [link]);
  useWakeLock();
  return (
    <>
      <Canvas theme={view.brand.theme} className="relative min-h-0 flex-1 rounded-xl bg-black">
        <PlayingClip value={clip}>
          <Picture view={view} ui={ui} />
        </PlayingClip>
      </Canvas>
      <div className="flex shrink-0 gap-2 *:flex-1">
        <Button look={sounding ? 'plain' : 'primary'} onClick={() => setSounding(!sounding)}>
          {sounding ? <VolumeX size={16} /> : <Volume2 size={16} />}
          {sounding ? t('Turn sound off') : t('Turn sound on')}
        </Button>
        <Button onClick={onHide}>
          <EyeOff size={16} />
          {t('Hide the stage')}
        </Button>
      </div>
    </>
  );
}
