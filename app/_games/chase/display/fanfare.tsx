import { useEffect, useState } from 'react';
import type { ChaseView } from '@/lib/games/chase/views';
import { t } from '../../../_language/say';
import { useCue } from '../../../_client/use-link';
import { after, StageSet } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';

const SHOWN_FOR = 4500;

/** A fanfare's picture. The next thing that happens in the game cuts it short, so it never hides play. */
export function Fanfare({ game }: { game: ChaseView }) {
  const [playing, setPlaying] = useState<{ cue: string } | null>(null);
  useCue((cue) => cue === 'joined' || setPlaying(cue === 'chaserReveal' || cue === 'chaseBegins' ? { cue } : null));
  useEffect(() => {
    const timer = setTimeout(setPlaying, SHOWN_FOR, null);
    return () => clearTimeout(timer);
  }, [playing]);
  if (!playing) return null;
  const reveal = playing.cue === 'chaserReveal';
  return (
    <StageSet key={playing.cue} tone={reveal ? 'rival' : 'team'} className="enter-fade">
      <div className="chase-stripes" />
      <div className="flex flex-1 flex-col justify-center text-center">
        {reveal && <p className="caption enter-rise text-[64px]">{t('Your Chaser is')}</p>}
        {/* The name lands on the fanfare's third hit. */}
        <div className="enter-slam" style={after(reveal ? 1 : 0.1)}>
          <FitText max={240} min={64} className="headline lit h-[540px]">
            {reveal ? game.chaser.name : t('Let the chase begin')}
          </FitText>
        </div>
      </div>
    </StageSet>
  );
}
