import { useEffect, useState } from 'react';
import { useMirror } from '../_client/use-link';
import { screens } from '.';
import type { Parts } from './screens';

const RELOAD_AFTER = 1500;

/** One screen's part of a game, or null while it loads. */
export function usePart<Name extends keyof Parts>(game: string, name: Name): Parts[Name] | null {
  const [loaded, setLoaded] = useState<{ game: string; part: Parts[Name] | null } | null>(null);
  const connected = useMirror((mirror) => mirror.connected);
  useEffect(() => {
    let wanted = true;
    const settle = (part: Parts[Name] | null) => wanted && setLoaded({ game, part });
    // An unknown game means that the server has been upgraded, and fails like a lost download.
    void (screens[game]?.[name]() ?? Promise.resolve(null)).then(settle, () => settle(null));
    return () => void (wanted = false);
  }, [game, name]);

  // The bundler remembers a failed download, so only a reload fetches it again. Offline, that would lose the page.
  const failed = loaded?.game === game && !loaded.part;
  useEffect(() => {
    if (!failed || !connected) return;
    const timer = setTimeout(() => location.reload(), RELOAD_AFTER);
    return () => clearTimeout(timer);
  }, [failed, connected]);

  return loaded?.game === game ? loaded.part : null;
}
