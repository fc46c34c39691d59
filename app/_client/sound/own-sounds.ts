import { useEffect, useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { fetchApi } from '../api';
import { recordingOf, type Recording } from './recording';

const PATIENCE = 60_000;
const RETRY_AFTER = 2000;

/** By id. Null for a file that cannot be played, and absent while one loads. */
export type Recordings = Record<string, Recording | null>;

/** Null when this browser cannot play the file. Decoding needs no click, and no context that can be heard. */
function decode(bytes: ArrayBuffer): Promise<Recording | null> {
  return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes).then(recordingOf, () => null);
}

/** Fetches and decodes these files, one at a time, and lets go of each when it is no longer listed. */
export function useRecordings(code: string, ids: string[]): Recordings {
  const [loaded, setLoaded] = useState<Recordings>({});
  if (Object.keys(loaded).some((id) => !ids.includes(id)))
    setLoaded(Object.fromEntries(Object.entries(loaded).filter(([id]) => ids.includes(id))));
  const next = ids.find((id) => !(id in loaded));
  useEffect(() => {
    if (!next) return;
    let wanted = true;
    const load = async () => {
      const bytes = await fetchApi(`/rooms/${code}/media/${next}`, { patience: PATIENCE }, (file) =>
        file.arrayBuffer(),
      );
      if (bytes instanceof Refusal && bytes.code !== 'unknown-media')
        return void setTimeout(() => wanted && void load(), RETRY_AFTER);
      const recording = bytes instanceof Refusal ? null : await decode(bytes);
      if (wanted) setLoaded((others) => ({ ...others, [next]: recording }));
    };
    void load();
    return () => void (wanted = false);
  }, [code, next]);
  return loaded;
}
