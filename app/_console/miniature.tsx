import { memo, useEffect, useEffectEvent, useState } from 'react';
import type { DisplayView } from '@/lib/protocol';
import { t } from '../_language/say';
import { Canvas } from '../_display/canvas';
import { Picture } from '../_display/picture';
import { useGameUi } from '../_games/use-game-ui';
import { screensOf } from './stage-status';
import { useDesk } from './use-desk';
import { useSpeech } from '../_language/translated';

/** Milliseconds. The display shares the laptop's processors, and has to draw first. */
const LAG = 80;

/** The value, a moment late. A run of changes does not put the moment off. */
function useLagging<Value>(value: Value): Value {
  const [shown, setShown] = useState(value);
  const catchUp = useEffectEvent(() => setShown(value));
  const behind = shown !== value;
  useEffect(() => {
    if (!behind) return;
    const timer = setTimeout(catchUp, LAG);
    return () => clearTimeout(timer);
  }, [behind, shown]);
  return shown;
}

const Stage = memo(function Stage({ view }: { view: DisplayView }) {
  useSpeech();
  const ui = useGameUi(view.featured, 'display');
  return (
    <Canvas
      theme={view.brand.theme}
      className="stage-still border-ink-700 bg-black relative aspect-video rounded-xl border"
    >
      <Picture view={view} ui={ui} />
    </Canvas>
  );
});

export function Miniature({ display }: { display: DisplayView }) {
  const seenOn = screensOf(useDesk().view);
  return (
    <figure className="shrink-0">
      <div inert data-miniature>
        <Stage view={useLagging(display)} />
      </div>
      <figcaption className={`mt-1 text-center text-xs ${seenOn ? 'text-mist' : 'text-gold font-bold'}`}>
        {seenOn ? t('What the room sees, on {screens}', { screens: seenOn }) : t('No display is open')}
      </figcaption>
    </figure>
  );
}
