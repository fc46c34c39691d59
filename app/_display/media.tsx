import { Music } from 'lucide-react';
import type { Media } from '@/lib/questions/question';
import { useLink } from '../_client/use-link';
import { useMedia } from '../_client/use-media';
import { classes } from '../_ui/classes';

/** A question's picture, or a sign that its clip is playing. It takes whatever box it is given. */
export function Exhibit({ media, className }: { media: Media; className: string }) {
  const { code } = useLink();
  const url = useMedia(media.kind === 'picture' ? `/rooms/${code}/media/${media.id}` : null);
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
