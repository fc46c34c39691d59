import { Clapperboard, Music } from 'lucide-react';
import { createContext, use, useLayoutEffect, useRef } from 'react';
import type { Media } from '@/lib/questions/question';
import { t } from '../_language/say';
import type { ClipPlayer } from '../_client/sound/clip-player';
import { useLink } from '../_client/use-link';
import { useMedia } from '../_client/use-media';
import { Artwork } from '../_ui/artwork';
import { classes } from '../_ui/classes';

/** The clip that this screen is playing. The console's miniature has none, and so fetches no video. */
export const PlayingClip = createContext<ClipPlayer | null | undefined>(undefined);

const SIGN = 'text-gold enter-pop absolute size-[min(60%,320px)]';

/** It borrows the player's element, so a video plays on through a change of scene. */
function Video({ of }: { of: string }) {
  const player = use(PlayingClip);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    player?.showIn(box.current);
    return () => player?.showIn(null);
  }, [player]);
  if (player === undefined) return <Clapperboard role="img" aria-label={t('a video|Watch')} className={SIGN} />;
  return (
    <div
      ref={box}
      role="img"
      aria-label={of === 'slide' ? t('The slide’s video') : t('The question’s video')}
      className="absolute inset-0 *:size-full"
    />
  );
}

/** A question's or a slide's picture or video, or a sign that its sound is playing. It takes whatever box it is given. */
export function Exhibit({ media, of = 'question', className }: { media: Media; of?: string; className: string }) {
  const { code } = useLink();
  const url = useMedia(media.kind === 'picture' ? `/rooms/${code}/media/${media.id}` : null);
  return (
    <div className={classes('relative grid min-h-0 min-w-0 place-items-center', className)}>
      {media.kind === 'sound' && <Music role="img" aria-label={t('Listen')} className={SIGN} />}
      {media.kind === 'video' && <Video of={of} />}
      {url && (
        <Artwork
          key={url}
          src={url}
          alt={of === 'slide' ? t('The slide’s picture') : t('The question’s picture')}
          className="enter-fade absolute size-full"
        />
      )}
    </div>
  );
}
