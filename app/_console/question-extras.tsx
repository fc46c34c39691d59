import type { Question } from '@/lib/questions/question';
import { t } from '../_language/say';
import { kept } from '../_client/kept';
import { FitText } from '../_ui/fit-text';
import { MediaPreview } from '../_ui/media-preview';
import { Secret } from './secret';
import { useDesk } from './use-desk';

/** A note can give the answer away, so it is as secret as the answer. So is a picture that the room has yet to see. */
export function Extras({ question }: { question: Question | null | undefined }) {
  const { code } = useDesk().view;
  const { note, media } = question ?? {};
  if (!note && !media) return null;
  return (
    <Secret instead={null}>
      <div className="flex h-14 shrink-0 items-center gap-4">
        {media && (
          <MediaPreview
            media={media}
            path={`/rooms/${code}/media/${media.id}`}
            secret={kept(`operator.${code}`)}
            className="h-full max-w-32"
          />
        )}
        {note && (
          <aside aria-label={t('noun|Note')} className="text-gold flex h-full min-w-0 flex-1 items-center gap-3">
            <h3 className="caption text-xs">{t('noun|Note')}</h3>
            <FitText max={20} min={10} align="start" className="h-full flex-1 leading-tight font-semibold">
              {note}
            </FitText>
          </aside>
        )}
      </div>
    </Secret>
  );
}
