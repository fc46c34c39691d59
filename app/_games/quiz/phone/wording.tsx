import type { Card } from '@/lib/games/quiz/views/room';
import { t } from '../../../_language/say';
import { useLink } from '../../../_client/use-link';
import { useMedia } from '../../../_client/use-media';
import { FitMaths, Maths } from '../../../_ui/maths/maths';

/** Characters. A longer question scrolls, since it would shrink past reading. */
const FITTED = 180;

/** The question and its picture, unless the host keeps them to the big screen. */
export function Wording({ card: { text, picture }, className }: { card: Card; className: string }) {
  const { code } = useLink();
  const url = useMedia(picture && `/rooms/${code}/media/${picture.id}`);
  if (text === null) return null;
  return (
    <section
      aria-label={t('Question')}
      className={`flex min-h-14 gap-1 rounded-2xl bg-[#fff8e7] p-2 text-[#171338] upright:flex-col ${className}`}
    >
      {picture && (
        <div className="relative flex-[3]">
          {url && <img src={url} alt={t('The question’s picture')} className="absolute size-full object-contain" />}
        </div>
      )}
      {text.length > FITTED ? (
        <p
          dir="auto"
          tabIndex={0}
          className="min-h-0 flex-[2_1_0] touch-pan-y overflow-y-auto leading-tight font-bold wrap-anywhere"
        >
          <Maths>{text}</Maths>
        </p>
      ) : (
        <FitMaths max={26} min={10} className="flex-[2] leading-tight font-bold">
          {text}
        </FitMaths>
      )}
    </section>
  );
}
