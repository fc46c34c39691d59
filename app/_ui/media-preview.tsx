import type { Media } from '@/lib/questions/question';
import { useMedia } from '../_client/use-media';

interface Props {
  media: Media;
  /** What it belongs to. */
  of?: string;
  /** The API's path for it, and the key that opens that. */
  path: string;
  secret: string | null;
  className: string;
}

const NAMES = { picture: 'picture', sound: 'clip', video: 'video' };

export function MissingMedia({ kind }: Pick<Media, 'kind'>) {
  return <span className="text-rival text-sm font-bold">The {NAMES[kind]} is missing</span>;
}

/** A question's picture, for the host's eyes. A clip is only named, so that it cannot be heard early by accident. */
export function MediaPreview({ media: { kind }, of = 'question', path, secret, className }: Props) {
  // A video is too large to fetch just to see that it is there.
  const url = useMedia(kind === 'video' ? null : path, secret);
  if (url === null) return <MissingMedia kind={kind} />;
  if (kind !== 'picture')
    return (
      <span className="text-team font-bold whitespace-nowrap">
        {kind === 'sound' && '♪ '}With a {NAMES[kind]}
      </span>
    );
  return url ? (
    <img src={url} alt={`The ${of}’s picture`} className={`rounded-md object-contain ${className}`} />
  ) : null;
}
