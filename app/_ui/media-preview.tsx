import type { Media } from '@/lib/questions/question';
import { useMedia } from '../_client/use-media';

interface Props {
  media: Media;
  /** The API's path for it, and the key that opens that. */
  path: string;
  secret: string | null;
  /** Without it a clip is only named, so that it cannot be heard early by accident. */
  playable?: boolean;
  className: string;
}

/** A question's picture or clip, for the host's eyes. */
export function MediaPreview({ media: { kind }, path, secret, playable, className }: Props) {
  const url = useMedia(path, secret);
  if (url === null)
    return <span className="text-rival text-sm font-bold">The {kind === 'sound' ? 'clip' : 'picture'} is missing</span>;
  if (kind === 'sound')
    return playable ? (
      <audio controls src={url} aria-label="The clip" />
    ) : (
      <span className="text-team font-bold whitespace-nowrap">♪ With a clip</span>
    );
  return url ? (
    <img src={url} alt="The question’s picture" className={`rounded-md object-contain ${className}`} />
  ) : null;
}
