import { useState, type ReactNode } from 'react';
import { t } from '../../_language/say';
import { keep, kept } from '../../_client/kept';
import { useDownload } from '../../_client/use-download';
import { useLink, useMirror } from '../../_client/use-link';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { fetchPhrases } from '../../_language/speech';

const download = async () => (await Promise.all([import('./guest-stage'), fetchPhrases('all')]))[0];

/** The stage needs as new a browser as a display does, and these came with those. */
const canShowStage = () => 'toSorted' in Array.prototype && CSS.supports('color', 'color-mix(in srgb, red, red)');

/** It takes its room before it has loaded, so that the controls do not move under a thumb. */
function Stage({ onHide }: { onHide: () => void }) {
  const view = useMirror(({ display }) => display);
  const code = useDownload('stage', download);
  return (
    <section
      aria-label={t('Stage')}
      className="flex h-[clamp(9.5rem,100dvh-23rem,64vw+2.25rem)] max-h-[55dvh] shrink-0 flex-col gap-1.5 landscape:h-auto landscape:max-h-none landscape:w-[max(42%,100%-27rem)]"
    >
      {view && code && <code.GuestStage view={view} onHide={onHide} />}
    </section>
  );
}

/** Puts the stage above the controls, or beside them on a wide screen, while the room has remote guests. */
export function WithStage({ children }: { children: ReactNode }) {
  const place = `stageHidden.${useLink().code}` as const;
  const offered = useMirror(({ audience }) => audience?.stageOnPhones);
  const [hidden, setHidden] = useState(() => kept(place) !== null);
  const shown = offered && !hidden && canShowStage();
  function hide(hidden: boolean) {
    keep(place, hidden ? 'yes' : '');
    setHidden(hidden);
  }
  return (
    <div className={classes('flex min-h-0 flex-1 flex-col gap-2', shown && 'landscape:flex-row')}>
      {shown && <Stage onHide={() => hide(true)} />}
      {offered && !canShowStage() && (
        <p className="text-mist shrink-0 text-center text-sm">
          {t('This browser is too old to show the stage. It needs iOS 16.4 or Chrome 111. You can still play.')}
        </p>
      )}
      {offered && hidden && (
        <Button look="quiet" className="shrink-0" onClick={() => hide(false)}>
          {t('Show the stage')}
        </Button>
      )}
      <div data-beside-stage={shown || undefined} className="flex min-h-0 min-w-0 flex-1 flex-col">
        {children}
      </div>
    </div>
  );
}
