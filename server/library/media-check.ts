import { fileTypeFromBlob } from 'file-type';
import { imageSize } from 'image-size';
import { msg, sentences, type Words } from '@/lib/language/words';
import { MAX_MEDIA_BYTES, MAX_MEGAPIXELS, MEDIA_TOO_LARGE } from '@/lib/limits';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { checkClip } from './media-tracks';

// Formats go by the names that file-type gives them. SVG is left out: it can carry scripts.
const PICTURES = ['png', 'apng', 'jpg', 'gif', 'webp', 'avif'];
const SOUNDS = ['mp3', 'wav', 'ogg', 'oga', 'opus', 'flac', 'aac'];

/** Only their tracks say whether these are sound or video: Android labels a voice recording as MP4 or 3GP. */
const CONTAINERS: Record<string, string> = { mp4: 'mp4', m4a: 'mp4', m4v: 'mp4', '3gp': 'mp4', webm: 'webm' };

const ADVICE = {
  picture: msg('Use a PNG, JPEG, GIF, WebP or AVIF picture.'),
  sound: msg('Use an MP3, WAV, Ogg, FLAC, AAC or M4A clip.'),
  video: msg('Use an MP4 or WebM video.'),
  any: msg(
    'Use a PNG, JPEG, GIF, WebP or AVIF picture, an MP3, WAV, Ogg, FLAC, AAC or M4A clip, or an MP4 or WebM video.',
  ),
};

const DAMAGED = new Refusal('bad-file', msg('This picture is damaged, and cannot be shown.'));

async function checkPicture(file: Blob): Promise<'picture' | Refusal> {
  const size = await file
    .arrayBuffer()
    .then((bytes) => imageSize(new Uint8Array(bytes)))
    .catch(() => null);
  if (!size?.width || !size.height) return DAMAGED;
  if (size.width * size.height <= MAX_MEGAPIXELS * 1e6) return 'picture';
  return new Refusal(
    'too-large',
    msg('This picture is {width} by {height} pixels, and the limit is {most} million. Make it smaller.', {
      width: size.width,
      height: size.height,
      most: MAX_MEGAPIXELS,
    }),
  );
}

/** What a file is, and the type to serve it as, if browsers can show or play it. */
export async function checkMedia(
  file: Blob,
  only?: Media['kind'],
): Promise<{ kind: Media['kind']; type: string } | Refusal> {
  const unwanted = (why: Words) => new Refusal('bad-file', sentences(why, ADVICE[only ?? 'any']));
  const found = await fileTypeFromBlob(file).catch(() => undefined);
  if (!found) return unwanted(msg('That is not a picture or a clip.'));
  const { ext, mime } = found;
  const container = CONTAINERS[ext];
  const isPicture = PICTURES.includes(ext);
  if (!(isPicture || container || SOUNDS.includes(ext)) || (only && isPicture !== (only === 'picture')))
    return unwanted(msg('{format} files cannot be used.', { format: ext.toUpperCase() }));
  const tooLarge = file.size > MAX_MEDIA_BYTES && new Refusal('too-large', MEDIA_TOO_LARGE);
  if (tooLarge && !container) return tooLarge;

  // Browsers play FLAC in Ogg, but the reader of tracks does not know it.
  const kind = isPicture
    ? await checkPicture(file)
    : ext === 'oga'
      ? 'sound'
      : await checkClip(file, Boolean(container));
  if (kind instanceof Refusal) return kind;
  if (only && kind !== only)
    return unwanted(msg('That is a {kind, select, picture {picture} sound {sound} other {video}}.', { kind }));
  if (tooLarge && kind !== 'video') return tooLarge;
  return { kind, type: container ? `${kind === 'video' ? 'video' : 'audio'}/${container}` : mime };
}
