import type { Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import type { Slide } from '@/lib/room/rounds/state';
import { t } from '../_language/say';
import { aboutFile } from '../_packs/import/matches';
import { kept } from '../_client/kept';
import { Setting } from '../_console/setting';
import { addMedia } from '../_packs/calls';
import { useAttempt } from '../_packs/use-attempt';
import { Button } from '../_ui/button';
import { MediaPreview } from '../_ui/media-preview';
import { Problem } from '../_ui/problem';
import { Hint, LinesField } from './fields';
import { FileButton } from './file-button';

interface Props {
  slide: Slide;
  /** Resolves with the reason if it is refused. */
  onChange: (change: Partial<Slide>) => Promise<Words | null>;
}

export function SlideEditor({ slide: { text, media }, onChange }: Props) {
  const { busy, problem, attempt } = useAttempt();
  async function add(file: File) {
    const added = await addMedia(file);
    const refused = added instanceof Refusal ? added.message : await onChange({ media: added });
    return refused ? new Refusal('bad-file', aboutFile(file.name, refused)) : added;
  }
  return (
    <>
      <LinesField
        label={t('Text')}
        value={text}
        placeholder={t('House rules, a sponsor, or a total such as £1,250')}
        onCommit={(text) => onChange({ text })}
      />
      <Setting label={t('Picture or video')}>
        <div className="flex flex-wrap items-center gap-3">
          {media && (
            <MediaPreview
              media={media}
              of="slide"
              path={`/media/${media.id}`}
              secret={kept('host')}
              className="h-16 max-w-40"
            />
          )}
          <FileButton
            label={t('The slide’s picture or video')}
            accept="image/*,video/*"
            busy={busy}
            onFile={(file) => attempt(add(file), () => {})}
          >
            {media ? t('Choose another') : t('Choose a file')}
          </FileButton>
          {media && (
            <Button onClick={() => void onChange({ media: undefined })}>{t('picture or clip|Take it off')}</Button>
          )}
        </div>
      </Setting>
      <Problem className="text-sm">{problem}</Problem>
      {media && <Hint>{t('With no title and no text, it has the whole screen.')}</Hint>}
    </>
  );
}
