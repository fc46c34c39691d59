import { useEffect, useState } from 'react';
import { useMirror } from '../_client/use-link';
import { screens } from '.';
import type { GameUis } from './screens';

const RELOAD_AFTER = 1500;

/** A game's UI for one screen, or null while it loads. */
export function useGameUi<Name extends keyof GameUis>(game: string, name: Name): GameUis[Name] | null {
  const [loaded, setLoaded] = useState<{ game: string; ui: GameUis[Name] | null } | null>(null);
  const connected = useMirror((mirror) => mirror.connected);
  useEffect(() => {
    let wanted = true;
    const settle = (ui: GameUis[Name] | null) => wanted && setLoaded({ game, ui });
    // An unknown game means that the server has been upgraded, and fails like a lost download.
    void (screens[game]?.[name]() ?? Promise.resolve(null)).then(settle, () => settle(null));
    return () => void (wanted = false);
  }, [game, name]);

  // The bundler remembers a failed download, so only a reload fetches it again. Offline, that would lose the page.
  const failed = loaded?.game === game && !loaded.ui;
  useEffect(() => {
    if (!failed || !connected) return;
    const timer = setTimeout(() => location.reload(), RELOAD_AFTER);
    return () => clearTimeout(timer);
  }, [failed, connected]);

  return loaded?.game === game ? loaded.ui : null;
}
