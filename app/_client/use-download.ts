import { useEffect, useEffectEvent, useState } from 'react';
import { useMirror } from './use-link';

const RELOAD_AFTER = 1500;

/** Code that a screen fetches only when it needs it, or null while that loads. `name` says what `download` gives. */
export function useDownload<Code>(name: string, download: () => Promise<Code> | undefined): Code | null {
  const [loaded, setLoaded] = useState<{ name: string; code: Code | null } | null>(null);
  const connected = useMirror((mirror) => mirror.connected);
  const begin = useEffectEvent(download);
  useEffect(() => {
    let wanted = true;
    const settle = (code: Code | null) => wanted && setLoaded({ name, code });
    void (begin() ?? Promise.resolve(null)).then(settle, () => settle(null));
    return () => void (wanted = false);
  }, [name]);

  // The bundler remembers a failed download, so only a reload fetches it again. Offline, that would lose the page.
  const failed = loaded?.name === name && !loaded.code;
  useEffect(() => {
    if (!failed || !connected) return;
    const timer = setTimeout(() => location.reload(), RELOAD_AFTER);
    return () => clearTimeout(timer);
  }, [failed, connected]);

  return loaded?.name === name ? loaded.code : null;
}
