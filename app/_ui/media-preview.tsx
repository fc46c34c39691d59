import { msg } from '@/lib/language/words';
import type { Media } from '@/lib/questions/question';
import { say, t } from '../_language/say';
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

const MISSING = {
  picture: msg('The picture is missing'),
  sound: msg('The clip is missing'),
  video: msg('The video is missing'),
};

export function MissingMedia({ kind }: Pick<Media, 'kind'>) {
  return <span className="text-rival text-sm font-bold">{say(MISSING[kind])}</span>;
}

/** A question's picture, for the host's eyes. A clip is only named, so that it cannot be heard early by accident. */
export function MediaPreview({ media: { kind }, of = 'question', path, secret, className }: Props) {
  // A video is too large to fetch just to see that it is there.
  const url = useMedia(kind === 'video' ? null : path, secret);
  if (url === null) return <MissingMedia kind={kind} />;
  if (kind !== 'picture')
    return (
      <span className="text-team font-bold whitespace-nowrap">
        {kind === 'sound' ? `♪ ${t('With a clip')}` : t('With a video')}
      </span>
    );
  return url ? (
    <img
      src={url}
      alt={of === 'slide' ? t('The slide’s picture') : t('The question’s picture')}
      className={`rounded-md object-contain ${className}`}
    />
  ) : null;
}
