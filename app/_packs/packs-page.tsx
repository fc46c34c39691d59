'use client';

import { useEffect, useState } from 'react';
import type { PackListing } from '@/lib/questions/catalogue';
import { Refusal } from '@/lib/refusal';
import { kept } from '../_client/kept';
import { Notice } from '../_ui/notice';
import { listPacks } from './calls';
import { Packs } from './packs';

export function PacksPage() {
  const [listed, setListed] = useState<{ packs: PackListing[] } | Refusal | null>(null);
  useEffect(() => void listPacks().then(setListed), []);
  if (!listed) return null;
  if (listed instanceof Refusal) {
    return (
      <Notice title={listed.message}>
        {listed.code === 'unauthorised' && (
          <p className="text-mist">
            Open the Host link that Showcaller printed at its start, in this browser, and then come back.
          </p>
        )}
      </Notice>
    );
  }
  const room = new URLSearchParams(location.search).get('room');
  return <Packs first={listed.packs} room={room && kept(`operator.${room}`) ? room : null} />;
}
