'use client';

import { useEffect } from 'react';
import type { DisplayView } from '@/lib/protocol';
import { t } from '../_language/say';
import { useSpeaker } from '../_client/sound/use-speaker';
import { Linked, useMirror } from '../_client/use-link';
import { useNoReload } from '../_client/use-no-reload';
import { useWakeLock } from '../_client/use-wake-lock';
import { useGameUi } from '../_games/use-game-ui';
import { Notice } from '../_ui/notice';
import { Canvas } from './canvas';
import { fillScreen, usePointerActive } from './full-screen';
import { PlayingClip } from './media';
import { Picture } from './picture';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

/** Clicking the display takes the keyboard from the console that opened it, so keys are passed back. */
function useKeysToConsole(): void {
  useEffect(() => {
    const pass = (event: KeyboardEvent) => {
      try {
        const opener = window.opener as typeof window | null;
        // The copy reads its fields from the event, which keeps this one behind a method.
        const fields = Object.assign(event, { modifierAltGraph: event.getModifierState('AltGraph') });
        // An event is stamped on the clock of the window that makes it, and the console drops presses that look old.
        if (opener && !opener.dispatchEvent(new opener.KeyboardEvent('keydown', fields))) event.preventDefault();
      } catch {
        // The opener has gone to another site.
      }
    };
    window.addEventListener('keydown', pass);
    return () => window.removeEventListener('keydown', pass);
  }, []);
}

function Show({ view }: { view: DisplayView }) {
  const ui = useGameUi(view.featured, 'display');
  const connected = useMirror((mirror) => mirror.connected);
  const { heard, clip } = useSpeaker('display', view, ui?.score);
  const pointing = usePointerActive();
  useKeysToConsole();
  useNoReload();
  useWakeLock();
  const offered = !heard || (pointing && document.fullscreenEnabled && !document.fullscreenElement);
  return (
    <main onClick={fillScreen} className={pointing ? undefined : 'cursor-none'}>
      <Canvas theme={view.brand.theme} className="fixed inset-0 bg-black">
        <PlayingClip value={clip}>
          <Picture view={view} ui={ui} />
        </PlayingClip>
        <div
          hidden={view.blackout}
          className="absolute inset-x-0 bottom-[6px] flex justify-center gap-[16px] font-bold *:rounded-full *:px-[28px] *:py-[2px]"
        >
          {!connected && (
            <p role="status" className="enter-fade bg-rival-deep [--after:1.5s]">
              {t('Reconnecting…')}
            </p>
          )}
          {offered && (
            <button type="button" className="bg-gold text-ink-950">
              {heard
                ? t('Click for full screen')
                : document.fullscreenEnabled
                  ? t('Click for sound and full screen')
                  : t('Click for sound')}
            </button>
          )}
        </div>
      </Canvas>
    </main>
  );
}

function Connecting() {
  const view = useMirror((mirror) => mirror.display);
  const dismissed = useMirror((mirror) => mirror.dismissed);
  return view && !dismissed ? <Show view={view} /> : <Notice title={dismissed?.message ?? t('Connecting…')} />;
}

export const Display = translated('all', msg('screen|Display'), function Display({ code }: { code: string }) {
  return (
    <Linked as={{ role: 'display', code }}>
      <Connecting />
    </Linked>
  );
});
