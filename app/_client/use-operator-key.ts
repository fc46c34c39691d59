import { useEffect, useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { callApi } from './api';
import { keep, kept, keyFromLink } from './kept';

/** The host key would work as it is, but a console offers its key in a link for others to open. */
async function keyFromHost(code: string): Promise<string> {
  const key = kept('host');
  const room = key && (await callApi<{ operatorKey: string }>(`/rooms/${encodeURIComponent(code)}/key`, { key }));
  if (!room || room instanceof Refusal) return '';
  keep(`operator.${code}`, room.operatorKey);
  return room.operatorKey;
}

/** From the link, this browser or the host key. Null while it is being fetched, and empty if there is none. */
export function useOperatorKey(code: string): string | null {
  const [key, setKey] = useState(() => keyFromLink('key', `operator.${code}`));
  useEffect(() => void (key ?? keyFromHost(code).then(setKey)), [key, code]);
  return key;
}
