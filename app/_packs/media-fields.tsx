import { isClip, type Media } from '@/lib/questions/question';
import { t } from '../_language/say';
import { kept } from '../_client/kept';
import { Button } from '../_ui/button';
import { MediaPreview } from '../_ui/media-preview';
import { addMedia } from './calls';
import { ClipFields } from './clip-fields';
import type { useAttempt } from './use-attempt';

interface Props extends Pick<ReturnType<typeof useAttempt>, 'attempt' | 'busy'> {
  media: Media | undefined;
  onChange: (media: Media | undefined) => void;
}

/** The part of the editor for a question's picture, sound or video. */
export function MediaFields({ media, onChange, attempt, busy }: Props) {
  return (
    <>
      {media && isClip(media) && <ClipFields key={media.id} media={media} onChange={onChange} />}
      <div className="flex min-h-8 flex-wrap items-center gap-3">
        {media?.kind === 'picture' && (
          <MediaPreview media={media} path={`/media/${media.id}`} secret={kept('host')} className="h-16 max-w-40" />
        )}
        <label className="bg-ink-700 hover:bg-ink-600 outline-gold cursor-pointer rounded-lg px-2.5 py-1.5 text-sm font-semibold has-focus-visible:outline-2">
          {media ? t('Choose another') : t('Add a picture, a sound or a video')}
          <input
            type="file"
            accept="image/*,audio/*,video/*"
            className="sr-only"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) attempt(addMedia(file), onChange);
              target.value = '';
            }}
          />
        </label>
        {media && <Button onClick={() => onChange(undefined)}>{t('picture or clip|Take it off')}</Button>}
        {/* A large video takes a while. */}
        {busy && <span className="text-mist enter-fade text-sm [--after:0.5s]">{t('Sending…')}</span>}
      </div>
    </>
  );
}
