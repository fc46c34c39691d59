import { useEffect, useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { fetchApi } from './api';

const PATIENCE = 60_000;
const RETRY_AFTER = 1000;

/**
 * An address for a picture or clip: undefined while it loads, and null if it cannot be had. It is fetched whole, because
 * a tag cannot send a key and Safari plays sound only from a server that serves ranges.
 */
export function useMedia(path: string | null, key: string | null = null): string | null | undefined {
  const [loaded, setLoaded] = useState<{ path: string; url: string | null }>();
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    let url: string | null = null;
    const load = async () => {
      const file = await fetchApi(path, { key, patience: PATIENCE }, (response) => response.blob());
      if (!wanted) return;
      if (file instanceof Refusal && file.code === 'no-answer')
        return void setTimeout(() => wanted && void load(), RETRY_AFTER);
      url = file instanceof Refusal ? null : URL.createObjectURL(file);
      setLoaded({ path, url });
    };
    void load();
    return () => {
      wanted = false;
      if (url) URL.revokeObjectURL(url);
      setLoaded(undefined);
    };
  }, [path, key]);
  return path && loaded?.path === path ? loaded.url : undefined;
}
