'use client';

import { useEffect, useState } from 'react';
import type { HostView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { callApi } from '../_client/api';
import { keyFromLink } from '../_client/kept';
import { JoinByCode } from '../_phone/join-form';
import { HostMenu } from './host-menu';
import { translated } from '../_language/translated';

/** The host's menu on the host's machine, and the join form on any other. */
export const Home = translated('all', null, function Home() {
  const [hostKey] = useState(() => keyFromLink('host', 'host'));
  const [host, setHost] = useState<HostView | Refusal | null>(null);
  useEffect(() => void callApi<HostView>('/host', { key: hostKey }).then(setHost), [hostKey]);
  if (!host) return null;
  return host instanceof Refusal || !host.mayCreate ? (
    <JoinByCode />
  ) : (
    <HostMenu hostKey={host.rooms && hostKey} keepDays={host.keepDays ?? null} />
  );
});
