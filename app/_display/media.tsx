import { Music } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { DisplayView } from '@/lib/protocol';
import type { Media } from '@/lib/questions/question';
import { REPLAY_CLIP } from '@/lib/room/game';
import { useCue, useLink } from '../_client/use-link';
import { useMedia } from '../_client/use-media';
import { classes } from '../_ui/classes';

function useShown(media: Media | null | undefined, kind: Media['kind']) {
  const { code } = useLink();
  return useMedia(media?.kind === kind ? `/rooms/${code}/media/${media.id}` : null);
}

/** A question's picture, or a sign that its clip is playing. It takes whatever box it is given. */
export function Exhibit({ media, className }: { media: Media; className: string }) {
  const url = useShown(media, 'picture');
  return (
    <div className={classes('relative grid min-h-0 min-w-0 place-items-center', className)}>
      {media.kind === 'sound' && (
        <Music role="img" aria-label="Listen" className="text-gold enter-pop absolute size-[min(60%,320px)]" />
      )}
      {/* The glow outlines dark art on a transparent ground. */}
      {url && (
        <img
          key={url}
          src={url}
          alt="The question’s picture"
          className="enter-fade absolute size-full object-contain drop-shadow-[0_0_4px_#fff]"
        />
      )}
    </div>
  );
}

/** Plays a question's clip once, as it is revealed. Only muting silences it: it is the question. */
export function Clip({ view: { game, muted } }: { view: DisplayView }) {
  const url = useShown(game?.media, 'sound');
  const player = useRef<HTMLAudioElement>(null);
  function play() {
    if (!player.current) return;
    player.current.currentTime = 0;
    // Until someone clicks the display it may not play, and the display says so already.
    player.current.play().catch(() => {});
  }
  useEffect(play, [url]);
  useCue((cue) => cue === REPLAY_CLIP && play());
  return url ? <audio ref={player} src={url} muted={muted} /> : null;
}
